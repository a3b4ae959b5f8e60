"""The routes for accounts, campaigns, members, notifications and webhooks."""

from allauth.account import views as allauth
from django.urls import path, re_path, register_converter
from django.urls.converters import IntConverter

from campaign.access import api as keeping_api
from campaign.accounts import api as accounts_api
from campaign.accounts import views as accounts
from campaign.campaigns import api as campaigns_api
from campaign.campaigns import member_views
from campaign.campaigns import views as campaigns
from campaign.notifications import api as notifying_api
from campaign.notifications import device_api, device_views
from campaign.notifications import views as notifying


class IdConverter(IntConverter):
    """A number that fits a database's integer."""

    regex = "[0-9]{1,15}"


register_converter(IdConverter, "id")

CAMPAIGN = "campaigns/<id:campaign_id>/"

pages = [
    path("account/", accounts.account, name="account"),
    path("account/tokens/<id:token_id>/revoke/", accounts.revoke_token, name="revoke_token"),
    path("account/people/", accounts.people, name="people"),
    path("account/devices/", device_views.devices_page, name="devices"),
    path("account/sign-up/", accounts.sign_up, name="account_signup"),
    path("account/sign-in/", allauth.login, name="account_login"),
    path("account/sign-out/", allauth.logout, name="account_logout"),
    path("account/inactive/", allauth.account_inactive, name="account_inactive"),
    path("account/password/", allauth.password_change, name="account_change_password"),
    path("account/reset/", accounts.forgot_password, name="account_reset_password"),
    path("account/reset/sent/", allauth.password_reset_done, name="account_reset_password_done"),
    path(
        "account/reset/done/",
        allauth.password_reset_from_key_done,
        name="account_reset_password_from_key_done",
    ),
    re_path(
        r"^account/reset/(?P<uidb36>[0-9A-Za-z]+)-(?P<key>.+)/$",
        allauth.password_reset_from_key,
        name="account_reset_password_from_key",
    ),
    path("inbox/", notifying.inbox_page, name="inbox"),
    path(f"{CAMPAIGN}webhooks/", notifying.webhooks_page, name="webhooks"),
    path("join/<slug:token>/", accounts.invitation, name="invitation"),
    path("campaigns/new/", campaigns.new, name="new_campaign"),
    path(f"{CAMPAIGN}settings/", campaigns.settings, name="campaign_settings"),
    path(f"{CAMPAIGN}delete/", campaigns.delete, name="delete_campaign"),
    path(f"{CAMPAIGN}members/", member_views.members, name="members"),
    path(f"{CAMPAIGN}members/<id:user_id>/", member_views.change_member, name="change_member"),
    path(f"{CAMPAIGN}invitations/", member_views.invite, name="invite"),
    path(
        f"{CAMPAIGN}invitations/<id:invitation_id>/revoke/",
        member_views.revoke_invitation,
        name="revoke_invitation",
    ),
]

api = [
    path("sign-up/", accounts_api.SignUp.as_view(), name="sign_up"),
    path("sign-in/", accounts_api.SignIn.as_view(), name="sign_in"),
    path("me/", accounts_api.Me.as_view(), name="me"),
    path("me/kept-forms/", keeping_api.KeptForms.as_view(), name="kept_forms"),
    path("me/password/", accounts_api.Password.as_view(), name="password"),
    path("me/tokens/", accounts_api.Tokens.as_view(), name="tokens"),
    path("me/tokens/<id:token_id>/", accounts_api.Token.as_view(), name="token"),
    path("me/notifications/", notifying_api.Notifications.as_view(), name="notifications"),
    path("me/mail/", notifying_api.Mail.as_view(), name="mail"),
    path("me/push-key/", device_api.SitePushKey.as_view(), name="push_key"),
    path("me/devices/", device_api.Devices.as_view(), name="devices"),
    path("me/devices/<id:device_id>/", device_api.OneDevice.as_view(), name="device"),
    path("me/devices/<id:device_id>/test/", device_api.DeviceTest.as_view(), name="device_test"),
    path("me/devices/<id:device_id>/seen/", device_api.DeviceSeen.as_view(), name="device_seen"),
    path(f"{CAMPAIGN}webhooks/", notifying_api.Webhooks.as_view(), name="webhooks"),
    path(f"{CAMPAIGN}webhooks/<id:webhook_id>/", notifying_api.OneWebhook.as_view(), name="webhook"),
    path(
        f"{CAMPAIGN}webhooks/<id:webhook_id>/deliveries/",
        notifying_api.Deliveries.as_view(),
        name="deliveries",
    ),
    path("accounts/", accounts_api.Accounts.as_view(), name="accounts"),
    path("accounts/<id:account_id>/reset-link/", accounts_api.ResetLink.as_view(), name="reset_link"),
    path("campaigns/", campaigns_api.Campaigns.as_view(), name="campaigns"),
    path("campaigns/join/", campaigns_api.Join.as_view(), name="join"),
    path(CAMPAIGN, campaigns_api.OneCampaign.as_view(), name="campaign"),
    path(f"{CAMPAIGN}members/", campaigns_api.Members.as_view(), name="members"),
    path(f"{CAMPAIGN}members/<id:user_id>/", campaigns_api.Member.as_view(), name="member"),
    path(f"{CAMPAIGN}invitations/", campaigns_api.Invitations.as_view(), name="invitations"),
    path(
        f"{CAMPAIGN}invitations/<id:invitation_id>/", campaigns_api.OneInvitation.as_view(), name="invitation"
    ),
]
