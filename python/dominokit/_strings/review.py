"""What a review says."""

_REVIEW = {
    "title": ("Review of {name}'s moves", "{name}の手の検討"),
    "title_yours": ("Review of your moves", "あなたの手の検討"),
    "no_choices": ("There was never a choice to make.", "選べる手は一度もありませんでした。"),
    "number": ("No.", "手数"),
    "made": ("Made", "打った手"),
    "best": ("Better", "より良い手"),
    "chance": ("Wins", "勝率"),
    "loss": ("Lost", "損失"),
    "inaccuracy": ("inaccuracy", "緩手"),
    "mistake": ("mistake", "悪手"),
    "blunder": ("blunder", "大悪手"),
    "counts": (
        "Choices: {choices}. Inaccuracies: {inaccuracy}. Mistakes: {mistake}. Blunders: {blunder}.",
        "選択: {choices}回、緩手: {inaccuracy}、悪手: {mistake}、大悪手: {blunder}",
    ),
    "mean_loss": (
        "Chance of winning lost: {mean} points a choice, {total} in all.",
        "失った勝率: 1回あたり{mean}ポイント、合計{total}ポイント",
    ),
    "course": (
        "The chance of winning went from {first} to {last}.",
        "勝率は{first}から{last}になりました。",
    ),
    "luck": (
        "Luck in deals: {deals} points, give or take {reach}.",
        "配牌の運: {deals}ポイント（誤差±{reach}）",
    ),
    "luck_with_draws": (
        "Luck: {luck} points, give or take {reach} (deals {deals}, draws {draws}).",
        "運: {luck}ポイント（誤差±{reach}。配牌 {deals}、引いた牌 {draws}）",
    ),
    "worst": (
        "Move {number}, round {round}: {verdict}",
        "{number}手目（第{round}ラウンド）: {verdict}",
    ),
    "hand": ("Hand: {tiles}", "手牌: {tiles}"),
    "instead": (
        "{made} left a chance of {chance}. {best} was {loss} points better.",
        "{made}の勝率は{chance}でした。{best}なら{loss}ポイント高くなります。",
    ),
}

_ELSEWHERE = {
    "help.review": ("judge each of a seat's choices", "席の選択を1手ずつ評価します"),
    "help.review--seat": ("whose: a name, or a number from 0", "評価する席（名前か0からの番号）"),
    "help.review--round": ("only this round, from 1", "このラウンドだけ評価します（1から）"),
    "help.review--playouts": ("how hard to think about each choice", "1回の選択あたりの思考量"),
    "help.review--plot": (
        "draw the chance of winning to a .png, .svg or .pdf",
        "勝率の推移を .png、.svg、.pdf に描きます",
    ),
    "terminal.offer_review": (
        "Type r for a review of the game.",
        "r を入力すると、このゲームの手を検討します。",
    ),
}

PAIRS: dict[str, tuple[str, str]] = {
    **{f"review.{key}": pair for key, pair in _REVIEW.items()},
    **_ELSEWHERE,
}
