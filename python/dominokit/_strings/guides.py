"""How to play each game, for the browser table.

Each line of a text is a paragraph. Among the questions, each is followed by its answer.
"""

_MATCH = (
    "On your turn, lay one tile so that its number touches the same number at an end of the line.",
    "自分の番に、列の端と同じ目が接するように牌を1枚置きます。",
)
_MUST_LAY = (
    "May I draw or pass when a tile fits?\nNo. If you can lay a tile, you must.",
    "置ける牌があるのに、引いたりパスしたりできますか？\nできません。置ける牌があれば必ず置きます。",
)
_BLOCKED = (
    "What if nobody can lay?\nThe round is blocked, and the fewest pips left win it.",
    "誰も置けなくなったら？\n手詰まりです。残りの目が最も少ない側がそのラウンドに勝ちます。",
)
_VARIETY = (
    "Keep many different numbers in your hand, so that you can answer any end.",
    "どの端にも対応できるよう、手牌にいろいろな目を残しましょう。",
)
_PASSES = (
    "Remember the numbers on which an opponent was stuck, and leave those open again.",
    "相手が置けなかった目を覚えておき、その目をまた端に出しましょう。",
)
_LOW_WINS = (
    "A round ends when someone lays their last tile, or nobody can play. The pips left in your "
    "hand count against you, and after the last round the lowest total wins.",
    "誰かが最後の牌を置くか、誰も置けなくなるとラウンド終了です。残った牌の目が失点になり、"
    "最終ラウンドの後で合計が最も少ない人の勝ちです。",
)
_DOUBLE_COUNTS = (
    "How does a double count?\nAt an end, both of its halves count: the 5–5 is ten.",
    "ダブルはどう数えますか？\n端にあるときは両方の目を数えます。5–5なら10です。",
)

_GUIDES = {
    "draw.how": [
        (
            "Be the first to lay all your tiles. The highest double starts the line.",
            "手牌を先になくした人の勝ちです。最大のダブルから始めます。",
        ),
        _MATCH,
        (
            "If nothing fits, tap the pile and draw until something does. Once it is empty, pass.",
            "置ける牌がなければ、置けるまで山をタップして引きます。山がなくなったらパスします。",
        ),
        (
            "Whoever goes out scores the pips that the others still hold.",
            "上がった人は、他の人の残りの目の合計を得点にします。",
        ),
    ],
    "draw.tips": [
        (
            "Lay doubles early. They show only one number, so they are the hardest to place.",
            "ダブルは早めに置きましょう。目が1種類なので、最も置きにくい牌です。",
        ),
        _VARIETY,
        _PASSES,
    ],
    "draw.questions": [_MUST_LAY, _BLOCKED],
    "block.how": [
        (
            "Be the first to lay all your tiles. The highest double starts the line.",
            "手牌を先になくすのが目標です。最大のダブルから始めます。",
        ),
        _MATCH,
        (
            "If nothing fits, pass. Nobody ever draws.",
            "置ける牌がなければパスします。山からは引きません。",
        ),
        (
            "A round's winner scores the pips that the opponents still hold. First to 100 wins.",
            "ラウンドの勝者は相手の残りの目を得点にします。先に100点に達した側の勝ちです。",
        ),
    ],
    "block.tips": [
        _PASSES,
        _VARIETY,
        (
            "With a partner, keep open the numbers that they have been playing.",
            "ペア戦では、味方がよく出している目を端に残しましょう。",
        ),
    ],
    "block.questions": [
        _MUST_LAY,
        _BLOCKED,
        (
            "Do partners score together?\nYes. They take alternate turns, and share one total.",
            "ペアの得点は共通ですか？\nはい。1人おきに手番が回り、合計点は共通です。",
        ),
    ],
    "all-fives.how": [
        _MATCH,
        (
            "Then add up the ends. If the sum is 5, 10, 15 and so on, you score it at once.",
            "置いたら端の目を合計します。5、10、15など5の倍数なら、その数がすぐ得点になります。",
        ),
        (
            "If nothing fits, draw until something does. Going out scores the pips that the "
            "others hold, rounded to a five. Two players play to 250.",
            "置けなければ置けるまで引きます。上がると、他の人の残りの目を5の倍数に丸めて得点します。"
            "2人なら250点先取です。",
        ),
    ],
    "all-fives.tips": [
        (
            "The sum of the ends is always on show. Try each of your tiles against it.",
            "端の合計は常に表示されています。手牌を1枚ずつ当てはめてみましょう。",
        ),
        (
            "If you cannot score, leave a sum that the unseen tiles can hardly mend.",
            "得点できないときは、見えていない牌では得点しにくい合計を残しましょう。",
        ),
    ],
    "all-fives.questions": [
        _DOUBLE_COUNTS,
        (
            "Why does the line branch?\nThe first double is the spinner. Once it has a tile on "
            "each side, its other two ends open too.",
            "列が枝分かれするのはなぜ？\n最初のダブルはスピナーです。両側に牌が付くと、上下にも置けます。",
        ),
        _MUST_LAY,
    ],
    "fives-and-threes.how": [
        _MATCH,
        (
            "Then add up the two ends. A multiple of five scores a point for each five, and a "
            "multiple of three a point for each three. So 15 scores eight.",
            "置いたら両端の目を合計します。5の倍数なら5ごとに1点、3の倍数なら3ごとに1点です。"
            "15なら8点になります。",
        ),
        (
            "If nothing fits, pass. Going out adds a point. The first to exactly 61 wins.",
            "置けなければパスします。最後の牌には1点が加わります。ちょうど61点で勝ちです。",
        ),
    ],
    "fives-and-threes.tips": [
        (
            "The best sums are 15 and 18. Beware of leaving a 6–6 or a 5–5 at an end.",
            "高得点は15と18です。端に6–6や5–5を残すときは注意しましょう。",
        ),
        (
            "Near the finish, look for small scores that land exactly on the target.",
            "終盤は、目標点ちょうどになる小さな得点をねらいましょう。",
        ),
    ],
    "fives-and-threes.questions": [
        _DOUBLE_COUNTS,
        (
            "Why did my lay score nothing?\nPoints that would take you past the target are lost.",
            "得点にならなかったのはなぜ？\n目標点を超えてしまう得点は無効です。",
        ),
        _MUST_LAY,
    ],
    "mexican-train.how": [
        (
            "Every train starts from the double at the hub. On your turn, add one matching tile to "
            "your own train, to the Mexican Train, or to any train with a marker.",
            "どの列車もハブのダブルから始まります。自分の番に、自分の列車、メキシカントレイン、"
            "マーカーの出ている列車のどれかに、目の合う牌を1枚置きます。",
        ),
        (
            "If nothing fits, draw one tile. If that does not fit, pass: your marker goes out, and "
            "others may use your train until you next lay on it.",
            "置けなければ1枚引き、それも置けなければパスします。するとマーカーが出て、"
            "次に自分が置くまで他の人もあなたの列車に置けます。",
        ),
        (
            "After a double you play again, and must cover it. Until it is covered, nobody may lay "
            "anywhere else.",
            "ダブルを置いたら、続けてそれをふさぎます。ふさがれるまで、誰も他の場所には置けません。",
        ),
        _LOW_WINS,
    ],
    "mexican-train.tips": [
        (
            "First find the longest run that you can make from the hub, and drag it into order.",
            "まずハブから続く最長の並びを探し、ドラッグして順に並べておきましょう。",
        ),
        (
            "Keep that run for your own train, and shed the others elsewhere, heavy ones first.",
            "その並びは自分の列車用に残し、他の牌は重いものから別の列車に置きましょう。",
        ),
    ],
    "mexican-train.questions": [
        (
            "Where did the middle of a train go?\nIt is folded away, so that every end stays in "
            "sight. The number says how many tiles are there.",
            "列車の途中が見えないのはなぜ？\nすべての端が見えるように省略しています。数字はその枚数です。",
        ),
        _MUST_LAY,
    ],
    "chicken-foot.how": [
        (
            "Everyone builds one tree from the double at the hub, which takes four tiles first. "
            "After that, lay one matching tile at any open end.",
            "全員でハブのダブルから枝を伸ばします。まずハブに4枚置き、その後はどの端にも1枚ずつ置けます。",
        ),
        (
            "A double makes a chicken foot: it needs three toes before anything else may be laid.",
            "ダブルを置くとチキンフットになり、足を3本付けるまで他の場所には置けません。",
        ),
        (
            "If nothing fits, draw one tile. Lay it if you can, and otherwise pass.",
            "置けなければ1枚引きます。置ければ置き、置けなければパスします。",
        ),
        _LOW_WINS,
    ],
    "chicken-foot.tips": [
        (
            "Be rid of the 0–0 as soon as you can. Left in your hand, it costs 50.",
            "0–0は早く手放しましょう。手牌に残ると50点の失点です。",
        ),
        (
            "Lay a double when you hold its toes: you can play on while the others draw.",
            "足になる牌を持っているときにダブルを置くと、他の人が引く間に自分は進めます。",
        ),
    ],
    "chicken-foot.questions": [
        (
            "Does it matter which of two like ends I use?\nNo. A tapped tile takes one of them.",
            "同じ目の端が複数あるとき、どれに置くかで違いはありますか？\nありません。どれかに置かれます。",
        ),
        _MUST_LAY,
    ],
}

_MARKS = {
    "end": ("An open end, and the number that it needs.", "置ける端と、そこに必要な目です。"),
    "target": (
        "One of your tiles can go here. Tap the tile, or drag it.",
        "手牌を置ける端です。牌をタップするかドラッグします。",
    ),
    "owed": ("This end must be played before any other.", "最初に置かなければならない端です。"),
    "last": ("The tile that was laid last.", "最後に置かれた牌です。"),
    "dimmed": (
        "A tile that cannot be laid now. Tap it to see why.",
        "今は置けない牌です。タップすると理由を表示します。",
    ),
    "marker": ("A marker: anyone may lay on this train.", "マーカー。この列車には誰でも置けます。"),
    "cord": ("The tiles at its two ends touch.", "両端の牌はつながっています。"),
    "keys": (
        "With a keyboard: Left and Right choose, Enter lays, and Escape puts a tile back. "
        "Shift with an arrow moves a tile in your hand.",
        "キーボードでは、左右キーで選び、Enterで置き、Escで取り消します。"
        "Shiftと左右キーで手牌を並べ替えます。",
    ),
}

PAIRS: dict[str, tuple[str, str]] = {
    **{
        f"guide.{key}": ("\n".join(en for en, _ in parts), "\n".join(ja for _, ja in parts))
        for key, parts in _GUIDES.items()
    },
    **{f"guide.{key}": pair for key, pair in _MARKS.items()},
}
