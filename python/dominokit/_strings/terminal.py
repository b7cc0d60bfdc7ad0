"""What is said at the table in the terminal."""

_ERRORS = {
    "no_state_directory": (
        "there is no home directory to keep the game in; name a file with --file",
        "ゲームを保存するホームディレクトリがありません。--file でファイルを指定してください",
    ),
    "not_a_table_file": (
        "{path} is left as it is, because {cause}. Move it, or name another file with --file",
        "{path}は開けないので変更しません（{cause}）。移動するか、別の --file を指定します",
    ),
    "not_a_plain_file": ("it is not an ordinary file", "通常のファイルではありません"),
    "another_game_in_file": (
        "{path} holds a game that does not match {flags}. "
        "Leave that out to go on with it, or add --new to start anew",
        "{path}のゲームは {flags} と一致しません。"
        "続けるにはその指定を外し、新しく始めるには --new を付けます",
    ),
    "table_file_changed": (
        "another table or program has changed {path}, so this move was not saved",
        "{path}が他のプログラムに変更されたため、この手は保存していません",
    ),
    "not_a_seat": (
        '"{value}" cannot sit here; a seat is human, random, first, heaviest, classic, learned, '
        "expert or a .safetensors file",
        "「{value}」は席に着けません。"
        "human、random、first、heaviest、classic、learned、expert、"
        ".safetensors ファイルから選びます",
    ),
    "names_and_seats": (
        "--names has {names} names; give one for each person ({people}) or each seat ({seats})",
        "--names が{names}人分あります。人の数（{people}）か席の数（{seats}）に合わせてください",
    ),
}

_HELP = {
    "table": ("play in the terminal", "ターミナルで対戦します"),
    "table--seats": (
        "human, random, first, heaviest, classic, learned, expert or a .safetensors file",
        "各席: human、random、first、heaviest、classic、learned、expert、.safetensors ファイル",
    ),
    "--names": ("the people who play, as Ann,Ben", "対戦する人の名前（例 花子,太郎）"),
    "--new": ("start anew; an unfinished game is kept", "新しく始めます。途中のゲームは残します"),
    "--sound": ("play the sounds of the tiles", "牌の音を鳴らします"),
    "--pace": (
        "wait this long before a computer's move (default 600)",
        "コンピューターの手の前に待つミリ秒（既定600）",
    ),
}

_TALK = {
    "resumed": ("Going on with the saved game.", "保存したゲームを再開します。"),
    "set_aside": (
        "The unfinished game is kept. To go back to it:",
        "途中のゲームは残してあります。再開するには:",
    ),
    "saved": ("The game is saved. To go on:", "ゲームを保存しました。再開するには:"),
    "saved_finished": ("The game is saved in:", "ゲームの保存先:"),
    "keys": ("h: hint   ?: help   q: quit", "h: ヒント   ?: ヘルプ   q: 終了"),
    "help": (
        "6-4, 4 6, 64   lay that tile; its letter does the same\n"
        "6-4 left       lay it there; a place's letter or name will do\n"
        "d, p, s        draw; pass; stop an opening\n"
        "Enter          draw or pass, when nothing fits\n"
        "h, hint        rank your moves\n"
        "look           show the table again\n"
        "q, quit        leave; the game is saved after every move",
        "6-4、4 6、64   その牌を置きます。牌の前の英字でも置けます\n"
        "6-4 左         場所も指定します。場所は英字か名前で選びます\n"
        "d、p、s        引く、パス、最初の手番を止める\n"
        "Enter          置ける牌がないとき、引くかパスします\n"
        "h、ヒント      手を評価します\n"
        "look、表示     場をもう一度表示します\n"
        "q、終了        終了します。ゲームは1手ごとに保存されます",
    ),
    "partners": ("Partners: {first}; {second}", "ペア: {first}、{second}"),
    "seat": ("{name}: {holding}", "{name}: {holding}"),
    "with_score": ("{tiles}, score {score}", "{tiles}、{score}点"),
    "your_hand": ("Your hand", "あなたの手牌"),
    "can_lay": ("Can lay", "置ける"),
    "cannot_lay": ("Cannot", "置けない"),
    "lay": (
        "Your turn. Type a tile, as {tile}, or its letter.",
        "あなたの番です。牌（例 {tile}）か英字を入力します。",
    ),
    "or_enter": ("{status} Press Enter.", "{status}Enterを押してください。"),
    "or_stop": ("{status} Type s to stop.", "{status}止めるには s を入力します。"),
    "drew": ("You drew {tile}.", "{tile}を引きました。"),
    "where": (
        "Where does {tile} go? Type a letter, or press Enter to go back.",
        "{tile}をどこに置きますか。英字を入力します。戻るにはEnterを押します。",
    ),
    "place": ("{letter}) {place} ({needs})", "{letter}) {place}（{needs}）"),
    "no_such_place": ('"{text}" is not one of its places.', "「{text}」には置けません。"),
    "typo": (
        '"{text}" is not a move. Type ? for help.',
        "「{text}」は手ではありません。? でヘルプを表示します。",
    ),
    "doubt": (
        '"{text}" could mean more than one thing here. Type both ends, as {tile}.',
        "「{text}」では牌が決まりません。{tile}のように区切って入力します。",
    ),
    "refused": ("Not now: {cause}.", "できません: {cause}。"),
    "not_held": ("You do not hold {tile}.", "{tile}は手牌にありません。"),
    "fits_nowhere": ("{tile} fits no open number.", "{tile}はどの目にも合いません。"),
    "hand_over": (
        "Pass the device to {name}, who presses Enter to see the hand.",
        "{name}に交代してください。Enterを押すと手牌を表示します。",
    ),
    "pips_left": ("Pips left", "残りの目"),
    "this_round": ("This round", "今回"),
    "next": ("Press Enter for the next round.", "Enterを押すと次のラウンドに進みます。"),
    "again": ("Play again? (y/n)", "もう一度遊びますか。(y/n)"),
}

PAIRS: dict[str, tuple[str, str]] = {
    **{f"error.{reason}": pair for reason, pair in _ERRORS.items()},
    **{f"help.{key}": pair for key, pair in _HELP.items()},
    **{f"terminal.{key}": pair for key, pair in _TALK.items()},
}
