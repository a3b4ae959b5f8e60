import httpx
import pytest
from django.conf import settings


@pytest.mark.one_pass
def test_a_script_is_compressed_and_not_sent_again_to_a_browser_that_has_it(server):
    """On a real server, which refuses a body with a 304. Django's test client would only drop it."""
    with httpx.Client(base_url=f"{server.url}/static/js/", trust_env=False) as web:
        first = web.get("tracker.js")
        again = web.get("tracker.js", headers={"If-None-Match": first.headers["ETag"]})
        part = web.get("tracker.js", headers={"Range": "bytes=0-299"})
    assert first.headers["Content-Encoding"] == "gzip"
    assert first.content == (settings.STATICFILES_DIRS[0] / "js/tracker.js").read_bytes()
    assert (again.status_code, again.headers.get("Content-Encoding")) == (304, None)
    assert (part.status_code, len(part.content)) == (206, 300)
