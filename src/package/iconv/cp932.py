"""Prints the table of two-byte characters that iconv.c includes."""


def code_point(lead: int, trail: int) -> int:
    try:
        text = bytes([lead, trail]).decode("cp932")
    except UnicodeDecodeError:
        return 0
    return ord(text) if len(text) == 1 else 0


for lead in range(0x81, 0xFD):
    print("{", ",".join(str(code_point(lead, trail)) for trail in range(0x40, 0xFD)), "},")
