"""The page of this device's alerts, and of all the devices that get pushes."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from campaign.access.guards import signed_in
from campaign.models import User
from campaign.notifications import devices
from plumbing.pages import NumberField, posted


class DeviceButtonsForm(forms.Form):
    """The buttons beside a device. The one that is pressed sends the device's id."""

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self.fields = {button: NumberField(required=False) for button in ("test", "remove")}


@signed_in
def devices_page(request: HttpRequest, user: User) -> HttpResponse:
    buttons = DeviceButtonsForm(posted(request))
    pressed = buttons.cleaned_data if buttons.is_valid() else {}
    if device_id := pressed.get("test"):
        devices.send_a_test(user=user, device_id=device_id)
        messages.success(request, "A test is on its way.")
        return redirect("devices")
    if device_id := pressed.get("remove"):
        devices.remove(user=user, device_id=device_id)
        messages.success(request, "That device gets no more pushes.")
        return redirect("devices")
    listed = [
        (each, each.session_id == request.session.session_key) for each in devices.devices_of(user=user)
    ]
    return render(
        request, "campaign/notifications/devices.html", {"devices": listed, "most": devices.MOST_DEVICES}
    )
