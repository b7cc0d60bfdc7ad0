"""What the command line prints."""

_USAGE = {
    "no_command": ("name a command: {known}", "コマンドを指定してください: {known}"),
    "unknown_command": (
        'there is no command "{value}"; the commands are {known}',
        "「{value}」というコマンドはありません。コマンド: {known}",
    ),
    "unknown_flag": ("there is no option {value}", "{value}というオプションはありません"),
    "flag_not_for_command": ("{command} does not take {flag}", "{command}に{flag}は使えません"),
    "flag_needs_value": ("{flag} needs a value", "{flag}には値が必要です"),
    "flag_takes_no_value": ("{flag} takes no value", "{flag}に値は付けられません"),
    "flag_needs_number": (
        '{flag} needs a whole number, not "{value}"',
        "{flag}には整数が必要です（指定: 「{value}」）",
    ),
    "extra_argument": ('"{value}" was not expected', "余分な引数「{value}」があります"),
    "no_save": (
        "give a save, or read one with --file or --stdin",
        "セーブデータを指定するか、--file か --stdin で読み込んでください",
    ),
    "two_saves": (
        "give the save once: as an argument, with --file or with --stdin",
        "セーブデータは、引数、--file、--stdin のどれか1つで指定してください",
    ),
    "save_is_a_path": (
        '"{value}" is a file; read it with --file',
        "「{value}」はファイルです。--file で読み込んでください",
    ),
    "seats_and_players": (
        "--seats names {seats} players, but --players is {players}",
        "--seats は{seats}人ですが、--players は{players}人です",
    ),
    "cannot_import_player": (
        "cannot load the player {value}: {cause}",
        "プレイヤー{value}を読み込めません: {cause}",
    ),
    "too_many_moves": (
        "the game was given up after {most} moves",
        "{most}手に達したのでゲームを打ち切りました",
    ),
    "file_failed": ("{path}: {cause}", "{path}: {cause}"),
}

_OUTPUT = {
    "see_help": ("Try 'domino --help'.", "使い方は 'domino --help' で確認できます。"),
    "seed_drawn": ("Seed: {seed}", "シード: {seed}"),
    "interrupted": ("Interrupted.", "中断しました。"),
    "player_save": ("The game at that moment: {save}", "その時点のゲーム: {save}"),
    "table": ("{set}, {players} players", "{set}、{players}人"),
    "table_of_game": ("{game}, {table}", "{game}、{table}"),
    "heading": ("{table}, seed {seed}", "{table}、シード{seed}"),
    "heading_played": (
        "{heading}, {rounds}; moves made: {moves}",
        "{heading}、{rounds}、手数: {moves}",
    ),
    "one_round": ("1 round", "1ラウンド"),
    "rounds": ("{rounds} rounds", "{rounds}ラウンド"),
    "to_target": ("playing to {target}", "{target}点先取"),
    "round_with_hub": (
        "Round {round} of {rounds}, hub double {hub}",
        "第{round}ラウンド（全{rounds}）、ハブは{hub}のダブル",
    ),
    "round_of": ("Round {round} of {rounds}", "第{round}ラウンド（全{rounds}）"),
    "round_to_target": ("Round {round}, playing to {target}", "第{round}ラウンド、{target}点先取"),
    "phase": ("{round}: {phase}", "{round}: {phase}"),
    "playing": ("playing", "プレイ中"),
    "roundOver": ("round over", "ラウンド終了"),
    "finished": ("finished", "ゲーム終了"),
    "boneyard": ("Boneyard: {count} tiles", "山: {count}枚"),
    "boneyard_of_one": ("Boneyard: 1 tile", "山: 1枚"),
    "hub": ("Hub", "ハブ"),
    "round": ("Round", "ラウンド"),
    "total": ("Total", "合計"),
    "games_played": (
        "{table}: {games} games, seeds {first} to {last}",
        "{table}: {games}ゲーム、シード{first}〜{last}",
    ),
    "pace": (
        "{moves} moves and {rounds} rounds ({blocked} blocked) in {seconds} s: {rate} games/s",
        "{moves}手、{rounds}ラウンド（手詰まり{blocked}）、{seconds}秒: 毎秒{rate}ゲーム",
    ),
    "seat": ("Seat", "席"),
    "player": ("Player", "プレイヤー"),
    "win_rate": ("Wins", "勝率"),
    "interval": ("95% interval", "95%区間"),
    "mean_score": ("Mean score", "平均得点"),
    "between": ("{low} to {high}", "{low}〜{high}"),
}

_HELP = {
    "usage": ("Usage: domino {command} [options]", "使い方: domino {command} [オプション]"),
    "any_command": ("COMMAND", "コマンド"),
    "commands": ("Commands:", "コマンド:"),
    "options": ("Options:", "オプション:"),
    "rules": ("Rules, and the games that have them:", "ルール（と対象のゲーム）:"),
    "every_game": ("every game", "すべてのゲーム"),
    "more": (
        "'domino COMMAND --help' lists just that command's options.",
        "'domino コマンド --help' で、そのコマンドのオプションだけを表示します。",
    ),
    "exit_codes": (
        "Exit codes: 0 done, 1 could not be done, 2 wrong command, 130 interrupted.",
        "終了コード: 0 完了、1 実行できず、2 コマンドの誤り、130 中断。",
    ),
    "deal": ("show the first round's hands", "最初のラウンドの手牌を表示します"),
    "play": ("play one game between computers", "コンピューター同士で1ゲーム行います"),
    "check": ("say where a saved game stands", "セーブデータの状況を表示します"),
    "replay": ("tell a saved game move by move", "セーブデータを1手ずつ表示します"),
    "simulate": ("play many games, and sum them up", "多数のゲームを行って集計します"),
    "--game": (
        "mexican-train (default), draw, block, all-fives or chicken-foot",
        "mexican-train（既定）、draw、block、all-fives、chicken-foot",
    ),
    "--players": ("how many play", "人数"),
    "--seats": (
        "who plays: random, first, heaviest, classic or module:function",
        "各席のプレイヤー: random、first、heaviest、classic、モジュール:関数",
    ),
    "--seed": ("0 to 4294967295; drawn if not given", "0〜4294967295。省略すると無作為に選びます"),
    "--player-seed": ("seeds the players' choices (default 0)", "プレイヤーの乱数シード（既定0）"),
    "--moves": ("tell each move", "1手ずつ表示します"),
    "--save": ("end with the saved game", "最後にセーブデータを表示します"),
    "--stdin": ("read the save from standard input", "セーブデータを標準入力から読みます"),
    "--file": ("the file that holds the save", "セーブデータのファイル"),
    "--games": ("how many games (default 10000)", "ゲーム数（既定10000）"),
    "--threads": ("how many threads (default: every core)", "スレッド数（既定は全コア）"),
    "--json": ("print one JSON object", "JSONで出力します"),
    "--lang": ("the language; by default the system's", "言語。既定はシステムの言語"),
    "--help": ("show this help", "このヘルプを表示します"),
    "--version": ("show the version", "バージョンを表示します"),
}

PAIRS: dict[str, tuple[str, str]] = {
    **{f"error.{reason}": pair for reason, pair in _USAGE.items()},
    **{f"cli.{key}": pair for key, pair in _OUTPUT.items()},
    **{f"help.{key}": pair for key, pair in _HELP.items()},
}
