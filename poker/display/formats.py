"""How figures are written, on every screen."""


def percent(fraction: float, digits: int = 1) -> str:
    """0.5444 as `54.4%`. Rounding never turns a chance into none, or into a certainty."""
    step = 10**-digits
    shown = round(fraction * 100, digits)
    if shown == 0 and fraction > 1e-12:
        return f"<{step:.{digits}f}%"
    if shown == 100 and fraction < 1 - 1e-12:
        return f">{100 - step:.{digits}f}%"
    return f"{shown:z.{digits}f}%".replace("-", "−")


def number(value: float, digits: int = 1) -> str:
    """Thousands grouped and no trailing zeros: `1,712,304`, `8.5`, `−3`."""
    text = f"{value:z,.{digits}f}".replace("-", "−")
    return text.rstrip("0").rstrip(".") if digits else text


def chips(amount: float) -> str:
    return number(amount, 2)


def about(amount: float, sign: bool = False) -> str:
    """Chips that were worked out, not bet: `4,309`, `31.7`, `0.46`. Stakes may be tiny or huge."""
    digits = 0 if abs(amount) >= 100 else 1 if abs(amount) >= 10 else 2
    return signed(amount, digits) if sign else number(amount, digits)


def signed(value: float, digits: int = 1) -> str:
    """A gain or a gap with its sign: `+8.9`, `−3`, `0`."""
    return ("+" if round(value, digits) > 0 else "") + number(value, digits)


def points(gap: float) -> str:
    """The gap between two fractions in percentage points, with its sign."""
    return signed(gap * 100)


def counted(value: float, one: str, many: str = "") -> str:
    """A figure with its noun: `1 out`, `8.5 outs`."""
    text = number(value)
    return f"{text} {one if text == '1' else many or one + 's'}"
