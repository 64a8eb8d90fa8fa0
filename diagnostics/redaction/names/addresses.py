"""Which addresses, DNS names and accounts identify a site, and which are the same everywhere."""

import ipaddress
import re
from collections.abc import Iterator
from typing import Literal

from diagnostics.redaction.vocabulary import ANY_OF, is_word, phrases_in, words_in

_SECOND_LEVELS = frozenset(("ac", "co", "com", "edu", "gov", "org", "net"))
_NAMESPACES = re.compile(rf"(?:{ANY_OF['namespaces']})\.")
_PUBLIC = tuple(f".{domain}" for domain in words_in("public-domains"))
CLOUD = re.compile(rf"\.(?:{ANY_OF['clouds']})$")
FILE_ENDING = re.compile(rf"(?i)\.(?:{ANY_OF['file-endings']})$")
SITE_SID = re.compile(r"S-1-(?:5-21|12-1)(?:-\d{1,10}){3}", re.IGNORECASE)  # up to the account's number
_EVERYWHERE = frozenset(phrases_in("everywhere"))
_EVERYWHERE_LIKE = re.compile(ANY_OF["everywhere"])

# The patterns below read a line's shape, in which every digit is a zero.
_IPV4 = re.compile(
    r"(?:(?<![0%])(?<!0\.)|(?<=%00)|(?i:[a-uw-z]|[a-z][-_])0{1,6}\.)(0{1,3}(?:\.0{1,3}){3})(?!0|\.0{1,3}(?!0))"
)
_WITH_COLONS = re.compile(r"(?<![^\W_])[0a-f]{0,4}(?::[0a-f]{0,4}){2,8}(?![^\W_]|\.0)", re.IGNORECASE)
_MAC = re.compile(r"(?<![\w:-])[\da-f]{2}([:-])(?:[\da-f]{2}\1){4}[\da-f]{2}(?![\w:-])", re.IGNORECASE)
_SID = re.compile(r"S-0-00?-00?(?:-0{6,10}){3}", re.IGNORECASE)
_PART_OF_ONE = re.compile(
    r"(?<![\w.])0{2,3}(?:\.0{1,3}){1,2}(?=\.(?:\*|x{1,3}\b))|(?<=\[)0{4}(?:-[0a-f]{0,4}){2,7}(?=\])"
    r"|(?<=[a-z]-)0{2,3}(?:-0{1,3}){3}(?![\w-])"
)
_SAYS_ADDRESS = re.compile(rf"(?:\b(?:{ANY_OF['before-an-address']})\W{{1,9}}|[<@/\\(])\Z")
_SAYS_VERSION = re.compile(
    rf"(?:{ANY_OF['before-a-version']})(?:\W{{1,40}}(?:(?:is|ist|of|was) )?)?\Z|(?<![a-z])v\Z"
)
_NEAR_A_VERSION = re.compile(rf"(?i:{ANY_OF['near-a-version']})|\w[A-Z.]\w*\W{{1,2}}\Z")

# How much its context says that four numbers are an address.
Dotted = Literal["address", "likely address", "likely version", "version"]


def addresses_in(shape: str) -> Iterator[tuple[int, int, Dotted | Literal["sid", "mac", "unknown"]]]:
    for found in _IPV4.finditer(shape) if "0.0" in shape else ():
        start, end = found.span(1)
        before = shape[max(start - 60, 0) : start]
        if _SAYS_VERSION.search(before.lower()) and not shape.startswith(":0", end):
            yield start, end, "version"
        elif shape.startswith((":0", "/0"), end) or _SAYS_ADDRESS.search(before.lower()):
            yield start, end, "address"
        else:
            yield start, end, "likely version" if _NEAR_A_VERSION.search(before) else "likely address"
    yield from ((*found.span(), "mac") for found in _MAC.finditer(shape))
    yield from ((*found.span(), "sid") for found in _SID.finditer(shape))
    yield from ((*found.span(), "unknown") for found in _PART_OF_ONE.finditer(shape))
    for found in _WITH_COLONS.finditer(shape) if "::" in shape or shape.count(":") > 6 else ():
        if "::" in found[0] or found[0].count(":") > 6:
            start, end = found.span()
            start += found[0][0] == ":" != found[0][1]
            end -= found[0][-1] == ":" != found[0][-2]
            yield start, end, "address"


def is_version(numbers: str, context: Dotted) -> bool:
    """No product has reached version 100, and 10.20 is a network."""
    if context == "address" or ":" in numbers:
        return False
    major, minor, patch, build = map(int, numbers.split("."))
    if context == "version":
        return major < 100 and (major != 10 or minor < 10)
    if context == "likely version":
        return major != 10 and major < 40
    return major != 10 and max(major, minor, patch) < 20 and 0 in (minor, patch, build)


def is_everywhere(name: str) -> bool:
    lowered = name.lower()
    return (
        lowered in _EVERYWHERE or f".{lowered}".endswith(_PUBLIC) or bool(_EVERYWHERE_LIKE.fullmatch(lowered))
    )


def is_ending(label: str) -> bool:
    return label.lower() in words_in("dns-endings")


def is_dns_name(token: str) -> bool:
    """As opposed to a file name or a .NET type."""
    labels = token.split(".")
    if len(labels) < 2 or not is_ending(labels[-1]):
        return False
    if _NAMESPACES.match(token.lower()) or not all(labels):
        return False
    is_type = labels[-1].istitle() and all(is_word(label) for label in labels)
    is_unlikely = is_word(labels[0]) and labels[1].lower() not in ("com", "org", "edu")
    is_file = len(labels) == 2 and (is_unlikely or labels[1] == "ad")
    return not is_type and not is_file and len(labels[-2]) > 1 and not labels[-2].isdigit()


def is_registered_domain(labels: list[str]) -> bool:
    """example.test and example.ac.uk, which have no host in front."""
    return len(labels) <= (3 if len(labels) > 2 and labels[-2].lower() in _SECOND_LEVELS else 2)


def site_address(text: str) -> str | None:
    """The usual spelling of an IP address, unless it says nothing about the site or is likelier a version."""
    if not re.fullmatch(r"[\d.]{7,15}|[\da-fA-F.]*:[\da-fA-F:.]+", text):
        return None
    try:
        address = ipaddress.ip_address(re.sub(r"(?<![\w:])0+(?=\d{1,2}(?:\.|$))", "", text))
    except ValueError:
        return None
    if address.is_loopback or address.is_unspecified or address.is_multicast:
        return None
    if isinstance(address, ipaddress.IPv6Address):
        if address.ipv4_mapped:
            return None  # its last part is found as the address that it is
        return str(address) if any(map(str.isdigit, text)) and len(text) > 6 else None
    first, *rest = address.packed
    is_version = (
        first == 0 or (first < 10 and 0 in rest) or (first < 100 and first != 10 and rest[1:] == [0, 0])
    )
    return None if is_version or first >= 240 or address.is_link_local else str(address)
