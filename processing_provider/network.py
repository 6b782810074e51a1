"""The proxy in QGIS's options, which neither requests nor a wheel's GDAL would find."""

from urllib.parse import quote

from qgis.core import QgsNetworkAccessManager
from qgis.PyQt.QtNetwork import QNetworkProxy

from ..tfe_mapper.fetching.proxy import Proxy


def qgis_proxy() -> Proxy:
    """The settings as they are now, for any thread to use."""
    manager = QgsNetworkAccessManager.instance()
    proxy = _address(manager.fallbackProxy())
    direct, of_system = (
        tuple(filter(None, map(str.strip, starts)))
        for starts in (manager.noProxyList(), manager.excludeList())
    )

    def chosen(address: str) -> str | None:
        if address.startswith(direct):
            return ""
        return None if address.startswith(of_system) else proxy

    return chosen


def _address(proxy: QNetworkProxy) -> str | None:
    if not proxy.hostName():
        return None
    scheme = "socks5h" if proxy.type() == QNetworkProxy.ProxyType.Socks5Proxy else "http"
    login = ":".join(quote(part, safe="") for part in (proxy.user(), proxy.password()))
    return f"{scheme}://{f'{login}@' * bool(proxy.user())}{proxy.hostName()}:{proxy.port()}"
