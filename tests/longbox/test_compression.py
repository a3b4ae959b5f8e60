import gzip

from django.conf import settings


def test_a_script_is_compressed_and_not_sent_again_to_a_browser_that_has_it(client, db):
    asking = {"Accept-Encoding": "gzip"}
    first = client.get("/static/js/tracker.js", headers=asking)
    assert gzip.decompress(first.getvalue()) == (settings.STATICFILES_DIRS[0] / "js/tracker.js").read_bytes()
    again = client.get("/static/js/tracker.js", headers=asking | {"If-None-Match": first["ETag"]})
    part = client.get("/static/js/tracker.js", headers=asking | {"Range": "bytes=0-299"})
    assert (again.status_code, part.status_code, len(part.getvalue())) == (304, 206, 300)
