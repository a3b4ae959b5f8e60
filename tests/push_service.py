"""A browser's end of Web Push: its keys, and reading what is sent to it (RFC 8291 and RFC 8292)."""

import base64
import json
import os
import re

import jwt
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

CURVE = ec.SECP256R1()


def encoded(raw):
    return base64.urlsafe_b64encode(raw).decode().rstrip("=")


def decoded(text):
    return base64.urlsafe_b64decode(text + "=" * (-len(text) % 4))


def public_key(point):
    return ec.EllipticCurvePublicKey.from_encoded_point(CURVE, point)


class Subscriber:
    def __init__(self, private=None, auth=None):
        self.private, self.auth = private or ec.generate_private_key(CURVE), auth or os.urandom(16)
        self.public = self.private.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)

    def subscription(self, endpoint):
        return {"endpoint": endpoint, "keys": {"p256dh": encoded(self.public), "auth": encoded(self.auth)}}

    def decrypt(self, body):
        salt, sender, record = body[:16], body[21:86], body[86:]
        shared = self.private.exchange(ec.ECDH(), public_key(sender))
        secret = HKDF(SHA256(), 32, self.auth, b"WebPush: info\0" + self.public + sender).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        padded = AESGCM(key).decrypt(nonce, record, None).rstrip(b"\0")
        assert padded.endswith(b"\2")
        return padded[:-1]

    def read(self, body):
        return json.loads(self.decrypt(body))


def claims_in(headers, key):
    """Checks that a push was signed with this key, and returns what the signature says."""
    token, named = re.fullmatch(r"vapid t=(\S+), ?k=(\S+)", headers["authorization"]).groups()
    assert named == key
    return jwt.decode(token, public_key(decoded(key)), ["ES256"], options={"verify_aud": False})
