"""What is said of other programs in a seat, and of being one."""

_ERRORS = {
    "not_a_command": (
        '"{value}" is not a command; write one as exec:./bot or exec:node bot.js',
        "「{value}」はコマンドではありません。exec:./bot や exec:node bot.js のように書きます",
    ),
    "program_not_started": (
        "the program could not be started: {cause}",
        "プログラムを起動できません: {cause}",
    ),
    "program_ended": (
        "the program ended, or closed its output, without an answer (exit code {code})",
        "プログラムが応答せずに終了したか、出力を閉じました（終了コード {code}）",
    ),
    "program_silent": (
        "the program gave no answer in {seconds} s; it must end each with a line break, and flush",
        "プログラムが{seconds}秒以内に応答しませんでした。応答は改行で終え、フラッシュしてください",
    ),
    "program_line_too_long": (
        "the program wrote a line of more than {most} bytes",
        "プログラムの出力した行が{most}バイトを超えています",
    ),
    "program_moved_illegally": (
        'the program answered "{answer}", which is not among the legal moves',
        "プログラムの応答「{answer}」は合法手ではありません",
    ),
    "own_player_failed": (
        "player {player} failed: {cause}",
        "プレイヤー{player}が失敗しました: {cause}",
    ),
    "not_a_request": (
        'this is not a JSON object with a "view" and a whole number as "seed"',
        "「view」と整数の「seed」を持つJSONオブジェクトではありません",
    ),
}

_ELSEWHERE = {
    "cli.program_said": ("The end of its standard error:", "プログラムの標準エラー出力の末尾:"),
    "help.bot": ("be a player for another program", "他のプログラムのプレイヤーになります"),
    "help.--player": ("who chooses (default classic)", "手を選ぶプレイヤー（既定 classic）"),
    "help.--timeout": (
        "seconds for each answer of an exec: program (default 10)",
        "exec: プログラムの1手の制限秒数（既定10）",
    ),
}

PAIRS: dict[str, tuple[str, str]] = {
    **{f"error.{reason}": pair for reason, pair in _ERRORS.items()},
    **_ELSEWHERE,
}
