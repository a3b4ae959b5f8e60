import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("chronicle", "0005_former_names")]

    operations = [
        migrations.CreateModel(
            name="Cover",
            fields=[
                (
                    "campaign",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="campaign.campaign",
                    ),
                ),
                ("version", models.PositiveIntegerField(help_text="Random, and new with each change.")),
                ("webp", models.BinaryField()),
                ("whole", models.BinaryField(help_text="What it is cut from.")),
                ("stored_crop", models.JSONField()),
            ],
        ),
    ]
