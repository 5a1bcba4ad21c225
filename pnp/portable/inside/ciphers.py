"""What pypdf asks of PyCryptodome, which has no wheel for the browser, to open a PDF that is locked against changes."""

import sys
from dataclasses import dataclass
from importlib import import_module
from types import SimpleNamespace
from typing import Any


def offer_ciphers() -> None:
    aes = SimpleNamespace(new=_Aes, MODE_CBC="cbc", MODE_ECB="ecb")
    modules: dict[str, Any] = {
        "Crypto": SimpleNamespace(__version__="", __path__=[]),
        "Crypto.Cipher": SimpleNamespace(AES=aes, ARC4=SimpleNamespace(ARC4Cipher=_rc4)),
        "Crypto.Util.Padding": SimpleNamespace(pad=_pad, unpad=_unpad),
    }
    sys.modules.update(modules)


@dataclass
class _Aes:
    """The work is done in JavaScript: see worker.js."""

    key: bytes
    mode: str
    iv: bytes | None = None

    def encrypt(self, data: bytes) -> bytes:
        return self._run("encrypt", data)

    def decrypt(self, data: bytes) -> bytes:
        return self._run("decrypt", data)

    def _run(self, direction: str, data: bytes) -> bytes:
        ffi = import_module("pyodide.ffi")
        given = [self.key, *([] if self.iv is None else [self.iv]), {"disablePadding": True}]
        try:
            cipher = getattr(import_module("browser_aes"), self.mode)(*map(ffi.to_js, given))
            return bytes(getattr(cipher, direction)(ffi.to_js(data)).to_bytes())
        except ffi.JsException as error:
            raise ValueError(str(error)) from None


def _rc4(key: bytes) -> Any:
    return import_module("pypdf._crypt_providers._fallback").CryptRC4(key)


def _pad(data: bytes, block: int) -> bytes:
    count = block - len(data) % block
    return data + bytes([count]) * count


def _unpad(data: bytes, block: int) -> bytes:
    if not (data and 0 < data[-1] <= block and data.endswith(data[-1:] * data[-1])):
        raise ValueError("Padding is incorrect.")
    return data[: -data[-1]]
