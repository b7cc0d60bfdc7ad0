"""The labels of the table, when it is drawn as text."""

PAIRS: dict[str, tuple[str, str]] = {
    "layout.hub": ("Hub {tile}", "ハブ {tile}"),
    "layout.needs": ("needs {number}", "次は{number}"),
    "layout.marker": ("marker", "マーカー"),
    "layout.uncovered": ("uncovered", "未カバー"),
    "layout.owed": ("to cover", "要カバー"),
    "layout.empty": ("No tile has been laid.", "まだ牌は置かれていません。"),
    "layout.line": ("Line", "列"),
    "layout.ends": ("left {left}, right {right}", "左は{left}、右は{right}"),
    "layout.spinner": ("Spinner {tile}", "スピナー {tile}"),
    "layout.count": ("Count {count}", "端の合計 {count}"),
    "layout.toe": ("1 toe owed", "足があと1本"),
    "layout.toes": ("{count} toes owed", "足があと{count}本"),
}
