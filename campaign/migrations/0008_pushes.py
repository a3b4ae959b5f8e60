import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


def _id() -> tuple[str, "models.BigAutoField[int, int]"]:
    return "id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")


class Migration(migrations.Migration):
    dependencies = [
        ("campaign", "0007_mail_and_news"),
        ("sessions", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="PushKey",
            fields=[
                _id(),
                ("private", models.TextField(help_text="PEM.")),
                ("public", models.TextField(help_text="PEM.")),
                (
                    "for_browsers",
                    models.CharField(help_text="The public key, as `subscribe()` takes it.", max_length=100),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Device",
            fields=[
                _id(),
                ("name", models.CharField(max_length=80)),
                ("endpoint", models.TextField()),
                ("p256dh", models.CharField(max_length=88)),
                ("auth", models.CharField(max_length=24)),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "trouble",
                    models.CharField(blank=True, help_text="Why the last push failed.", max_length=200),
                ),
                (
                    "session",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="sessions.session",
                    ),
                ),
                (
                    "token",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaign.apitoken",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="devices",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Push",
            fields=[
                _id(),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("turn", "Your turn"),
                            ("whisper", "A whisper for you"),
                            ("test", "This is a test"),
                        ],
                        max_length=10,
                    ),
                ),
                ("path", models.CharField(max_length=100)),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "not_before",
                    models.DateTimeField(help_text="The first try, the next retry, or a sender's lease."),
                ),
                ("attempts", models.PositiveSmallIntegerField(default=0)),
                (
                    "campaign",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaign.campaign",
                    ),
                ),
                (
                    "device",
                    models.ForeignKey(
                        db_constraint=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="pushes",
                        to="campaign.device",
                    ),
                ),
            ],
        ),
    ]
