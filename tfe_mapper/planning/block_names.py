"""What the mine calls each block or stockpile."""

from ..tables.table import Table

_COLUMNS = (
    *("block", "block_id", "block_name", "block_no", "bloco", "bloque", "矿块"),
    *("stockpile", "pile", "pilha", "矿堆"),
)


def block_names(blocks: Table, *further_columns: str) -> list[str]:
    """Each row's name as a block, or else its id or number."""
    ids, column = blocks.ids, blocks.find(*_COLUMNS, *further_columns)
    own = blocks.texts(column) if column else ids
    return [name or fallback for name, fallback in zip(own, ids, strict=True)]
