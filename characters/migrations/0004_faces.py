from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("characters", "0003_fold_names")]

    operations = [
        migrations.AddField(
            model_name="character",
            name="emblem",
            field=models.CharField(
                blank=True,
                default="",
                help_text="Its code. Empty for the one that follows the name.",
                max_length=60,
            ),
        ),
        migrations.AddField(
            model_name="portrait",
            name="whole",
            field=models.BinaryField(help_text="What it is cut from. Null if that is `webp`.", null=True),
        ),
        migrations.AddField(model_name="portrait", name="stored_crop", field=models.JSONField(null=True)),
        migrations.AddField(
            model_name="portrait", name="replaced_whole", field=models.BinaryField(null=True)
        ),
        migrations.AddField(model_name="portrait", name="replaced_crop", field=models.JSONField(null=True)),
    ]
