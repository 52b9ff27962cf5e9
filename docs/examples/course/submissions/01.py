def push_dominoes(row: str) -> str:
    tiles = list(row)
    for i in range(1, len(tiles)):
        if tiles[i - 1] == "R" and tiles[i] == ".":
            tiles[i] = "R"
    for i in reversed(range(len(tiles) - 1)):
        if tiles[i + 1] == "L" and tiles[i] == ".":
            tiles[i] = "L"
    return "".join(tiles)
