"""The REST API for the devices that get pushes."""

from datetime import datetime
from functools import partial
from typing import Annotated
from urllib.parse import urlsplit

from knox.models import AuthToken
from pydantic import Field
from rest_framework.request import Request

from campaign.access.endpoint import Endpoint
from campaign.models import Device
from campaign.notifications import devices
from plumbing.api.endpoint import operation
from plumbing.api.paging import Page, Paging, page
from saga.values import Name, value


@value
class PushKeyRecord:
    key: str
    """The `applicationServerKey` to subscribe with."""


class SitePushKey(Endpoint):
    @operation("accounts", "get_push_key", returns=PushKeyRecord)
    def get(self, request: Request) -> PushKeyRecord:
        """The public key that this server's pushes are signed with. 409 if it can send none."""
        return PushKeyRecord(key=devices.key_for_browsers())


@value
class SubscriptionKeys:
    p256dh: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{87}=?$")]
    auth: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{22}(==)?$")]


@value
class NewDevice:
    """`endpoint` and `keys` are those of a browser's `PushSubscription.toJSON()`."""

    endpoint: Annotated[str, Field(max_length=2000)]
    keys: SubscriptionKeys
    name: Name = "A device"


@value
class DeviceRecord:
    id: int
    name: str
    service: str
    """The host of its endpoint. The rest is a secret, and is never shown."""
    created: datetime
    trouble: str
    """Why the last push to it failed, if it did."""
    current: bool
    """Whether it was subscribed in the session that is asking."""


def _session(request: Request) -> str | None:
    return None if request.auth else request.session.session_key


def _record(request: Request, device: Device) -> DeviceRecord:
    return DeviceRecord(
        id=device.pk,
        name=device.name,
        service=urlsplit(device.endpoint).hostname or "",
        created=device.created,
        trouble=device.trouble,
        current=device.session_id is not None and device.session_id == _session(request),
    )


class Devices(Endpoint):
    @operation("accounts", "list_devices", query=Paging, returns=Page[DeviceRecord])
    def get(self, request: Request, query: Paging) -> Page[DeviceRecord]:
        """Those of yours that get pushes."""
        return page(request, query, devices.devices_of(user=self.user), partial(_record, request))

    @operation("accounts", "subscribe_device", body=NewDevice, returns=DeviceRecord, status=201, slow=True)
    def post(self, request: Request, body: NewDevice) -> DeviceRecord:
        """Have your turns and whispers pushed, until this session or token ends, or your password changes."""
        made = devices.subscribe(
            user=self.user,
            name=body.name,
            endpoint=body.endpoint,
            p256dh=body.keys.p256dh,
            auth=body.keys.auth,
            session=_session(request),
            token=request.auth.details if isinstance(request.auth, AuthToken) else None,
        )
        return _record(request, made)


class OneDevice(Endpoint):
    @operation("accounts", "remove_device")
    def delete(self, request: Request, device_id: int) -> None:
        """End a device's pushes."""
        devices.remove(user=self.user, device_id=device_id)


class DeviceTest(Endpoint):
    @operation("accounts", "test_device")
    def post(self, request: Request, device_id: int) -> None:
        """Send it a test."""
        devices.send_a_test(user=self.user, device_id=device_id)


@value
class SeenPage:
    path: Annotated[str, Field(max_length=100, pattern=r"^/[!-~]*$")]


class DeviceSeen(Endpoint):
    @operation("accounts", "mark_seen_on_device", body=SeenPage)
    def post(self, request: Request, device_id: int, body: SeenPage) -> None:
        """Say that it is showing this page, so that what is waiting about the page isn't pushed to it."""
        devices.mark_seen(user=self.user, device_id=device_id, path=body.path)
