"""What is said of typed tiles, transcripts, and views that were kept as data."""

_TYPED = {
    "hand_too_long": (
        "a hand can be at most {most} characters long",
        "手牌は{most}文字までです",
    ),
    "ends_unpaired": (
        '"{value}" does not show which numbers go together; write tiles as 6-4 3-2',
        "「{value}」ではどの目が1枚の牌か分かりません。6-4 3-2 のように書きます",
    ),
    "two_tiles": (
        '"{value}" could be {tile} or {other}; write a dash between the ends',
        "「{value}」は{tile}とも{other}とも読めます。目の間にハイフンを入れてください",
    ),
    "tile_or_number": (
        '"{value}" could be {tile}, or one end of a tile; write a dash between the ends',
        "「{value}」は{tile}とも片方の目とも読めます。目の間にハイフンを入れてください",
    ),
    "visits_need_an_end": (
        'visits bounds only the search from a given end, with by="tiles"',
        'visitsを使えるのは、endを指定した by="tiles" の探索だけです',
    ),
}

_VIEWS = {
    "view_format": (
        "the view is in format {value}, and this version reads format {known}",
        "局面の形式が{value}です。このバージョンで読めるのは形式{known}です",
    ),
    "view_missing": ('the view has no "{key}"', "局面に「{key}」がありません"),
    "view_malformed": (
        'the view\'s "{key}" is not as to_dict writes it',
        "局面の「{key}」がto_dictの書く形と違います",
    ),
    "view_disagrees": (
        'the view\'s "{key}" does not follow from its hand and its history',
        "局面の「{key}」が手牌や履歴と合いません",
    ),
}

_HEADER = {
    "at_line": ("line {line}: {cause}", "{line}行目: {cause}"),
    "no_game": (
        'a transcript needs a line such as "game: block" or "preset: dominican"',
        "棋譜には「game: block」や「preset: dominican」のような行が必要です",
    ),
    "preset_and_game": (
        'the preset {preset} is a form of {game}; leave out "game"',
        "プリセット{preset}は{game}のルールです。「game」の行を外してください",
    ),
    "unknown_key": (
        '"{value}" is neither a key of the header nor a player',
        "「{value}」はヘッダーの項目でもプレイヤーでもありません",
    ),
    "mistyped_key": (
        'there is no key "{value}"; did you mean {nearest}?',
        "「{value}」という項目はありません。{nearest}のことですか？",
    ),
    "key_twice": (
        '"{value}" is on line {first} too; a transcript holds one round',
        "「{value}」は{first}行目にもあります。棋譜に書けるのは1ラウンドです",
    ),
    "name_twice": ('two players are called "{value}"', "「{value}」という名前が2人います"),
    "no_such_player": (
        'there is no player "{value}"; the players are {known}',
        "「{value}」というプレイヤーはいません。プレイヤー: {known}",
    ),
    "hand_unnamed": (
        'say whose hand it is, as "hand Ann: 6-4 3-2" or "hand 1: 6-4 3-2"',
        "「hand 花子: 6-4 3-2」や「hand 1: 6-4 3-2」のように、誰の手牌かを書きます",
    ),
    "hand_size": (
        "{name} was dealt {dealt} tiles, and this hand has {held}; "
        "give it as dealt, with the tiles since laid",
        "{name}の配牌は{dealt}枚ですが、{held}枚書かれています。"
        "すでに置いた牌も含め、配られたとおりに書きます",
    ),
    "one_for_each_seat": (
        '"{name}" needs a number for each of the {seats} seats',
        "「{name}」には{seats}人分の数が必要です",
    ),
    "too_few_tiles": (
        "the hands and the boneyard need {needed} tiles, and there are {tiles}",
        "手牌と山に{needed}枚必要ですが、牌は{tiles}枚です",
    ),
    "no_leader": (
        'nothing shows who moved first; put a name before the first move, or add "first: NAME"',
        "誰から始めたか分かりません。最初の手に名前を付けるか、「first: 名前」を加えます",
    ),
    "outranked": (
        "{name} held {tile}, which these rules make the lead; "
        'if the leader could lay any tile, add "leader: NAME"',
        "{name}が{tile}を持っており、このルールではそれを最初に置きます。"
        "好きな牌から始められる場合は「leader: 名前」を加えます",
    ),
}

_MOVES = {
    "too_many_told": (
        "a transcript holds at most {most} moves",
        "棋譜に書ける手は{most}手までです",
    ),
    "not_a_told_move": (
        '"{value}" is not a move; write a tile, as 6-4 or 6-4 on 6, or draw, pass or stop',
        "「{value}」は手ではありません。6-4、6-4 on 6、引く、パス、止める のように書きます",
    ),
    "half_a_tile": (
        '"{value}" is half a tile; commas part moves, so write a tile as 6-4',
        "「{value}」には目が1つしかありません。コンマは手の区切りなので、牌は 6-4 と書きます",
    ),
    "moves_unparted": (
        '"{value}" is more than one move; put a comma between moves',
        "「{value}」には手が2つ以上あります。手はコンマで区切ります",
    ),
    "not_a_place": (
        '"{value}" is no place at this table; write one as {known}, or a number, as on 6',
        "「{value}」という場所はありません。{known}、または on 6 のように目で書きます",
    ),
    "out_of_turn": ("it is {name}'s turn", "{name}の番です"),
    "could_lay": (
        "{name} could lay {tile}, and so had to lay a tile",
        "{name}は{tile}を置けたので、牌を置かなければなりません",
    ),
    "laid_twice": ("{tile} has been laid already", "{tile}はすでに置かれています"),
    "not_in_round": ("{tile} takes no part in this round", "{tile}はこのラウンドで使われません"),
    "not_held": ("{name} does not hold {tile}", "{name}は{tile}を持っていません"),
    "passed_on": (
        "{name} cannot hold {tile}, having been stuck when it would have fitted",
        "{name}は{tile}を持っていないはずです。それが合うときに置けませんでした",
    ),
    "fits_nowhere": ("{tile} fits no open number", "{tile}はどの目にも合いません"),
    "not_against": (
        "{tile} cannot be laid against a {against} here",
        "{tile}はここでは{against}の目に置けません",
    ),
    "two_places": (
        "{tile} fits both {one} and {other}; say where it went",
        "{tile}は{one}にも{other}にも置けます。場所を書いてください",
    ),
    "draw_unnamed": (
        "{name}'s hand is known, so name the tile that was drawn, as draw 5-2",
        "{name}の手牌は分かっているので、「引く 5-2」のように引いた牌を書きます",
    ),
    "not_drawn": ("{tile} cannot have been drawn here", "ここで{tile}を引くことはありえません"),
    "after_the_end": (
        "the round was over before this move",
        "この手の前にラウンドは終わっています",
    ),
    "no_deal": (
        "no deal could give the hidden hands these lays and passes",
        "見えない手牌をどう配っても、このような手順にはなりません",
    ),
    "not_over": (
        '"pips" is for a round that is over, and this one cannot be',
        "「pips」は終わったラウンドに書きます。このラウンドは終わっていません",
    ),
    "wrong_pips": (
        "the tiles that are left cannot have these pips",
        "残りの牌では、この目の合計になりません",
    ),
    "wrong_scores": (
        "these are not the scores that the rules give",
        "ルールどおりの得点と合いません",
    ),
    "score_unknown": (
        'the round\'s score depends on hidden hands; add "pips:" with the pips left to each seat',
        "得点は見えない手牌で決まります。「pips:」に各席の残りの目の合計を書いてください",
    ),
    "hand_unknown": (
        '{name}\'s hand is unknown; give it in a line "hand {label}: ..."',
        "{name}の手牌が分かりません。「hand {label}: ...」の行に書いてください",
    ),
}

_OUTPUT = {
    "heading": ("{table}; moves made: {moves}", "{table}、手数: {moves}"),
    "hand": ("Hand", "手牌"),
    "tiles": ("Tiles", "枚数"),
    "unknown": ("unknown", "不明"),
    "lacks": ("unknown, with no {numbers}", "不明（{numbers}の目はなし）"),
    "unscored": (
        'Its score depends on hidden hands. For it, add "pips:" with the pips left to each seat.',
        "得点は見えない手牌で決まります。「pips:」に各席の残りの目の合計を書くと表示します。",
    ),
}

PAIRS: dict[str, tuple[str, str]] = {
    **{f"error.{reason}": pair for reason, pair in (_TYPED | _VIEWS | _HEADER | _MOVES).items()},
    **{f"transcript.{key}": pair for key, pair in _OUTPUT.items()},
}
