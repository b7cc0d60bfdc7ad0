"""What the browser table says."""

# The page is sent these, and fills in no braces itself.
_PAGE = {
    "title": ("Dominoes", "ドミノ"),
    "new_game": ("New game", "新しいゲーム"),
    "game": ("Game", "ゲーム"),
    "seats": ("Players", "プレイヤー"),
    "name": ("Name", "名前"),
    "plays": ("Played by", "担当"),
    "presets": ("Regional rules", "各地のルール"),
    "house_rules": ("House rules", "ハウスルール"),
    "usual": ("Usual", "標準"),
    "seed": ("Seed, to repeat a deal", "シード（同じ配牌を再現）"),
    "start": ("Deal", "配る"),
    "resume": ("Back to the game", "ゲームに戻る"),
    "sound": ("Sound", "効果音"),
    "other_language": ("日本語", "English"),
    "save": ("Save", "セーブ"),
    "save_about": (
        "This is the whole game. Copy it to keep it, or paste another in its place.",
        "これがゲームの全記録です。コピーして保管するか、別のセーブデータを貼り付けてください。",
    ),
    "copy": ("Copy", "コピー"),
    "copied": ("Copied.", "コピーしました。"),
    "copy_by_hand": ("It is selected: copy it yourself.", "選択しました。コピーしてください。"),
    "load": ("Open this save", "このセーブを開く"),
    "close": ("Close", "閉じる"),
    "table": ("The table", "場"),
    "hand": ("Hand", "手牌"),
    "log": ("Latest moves", "最近の手"),
    "hint": ("Hint", "ヒント"),
    "where": ("Where does it go?", "どこに置きますか？"),
    "cancel": ("Cancel", "やめる"),
    "no_fit": ("That tile cannot be laid now.", "その牌は今は置けません。"),
    "again": ("Play again", "もう一度"),
    "away": (
        "The server is not answering. Your game is kept, and will go on when it is back.",
        "サーバーが応答しません。ゲームは保存されており、復旧すると再開します。",
    ),
    "not_kept": (
        "This browser will not store the game. Copy the save before you leave.",
        "このブラウザーにはゲームを保存できません。閉じる前にセーブデータをコピーしてください。",
    ),
}

_SCENE = {
    "next": ("Next round", "次のラウンド"),
    "pass_to": ("Pass the device to {name}.", "{name}に端末を渡してください。"),
    "uncover_yours": ("Show your hand", "あなたの手牌を見る"),
    "uncover": ("Show {name}'s hand", "{name}の手牌を見る"),
    "team": ("Team {number}", "チーム{number}"),
    "try": ("Hint: {move}.", "ヒント: {move}。"),
    "place": ("{place}, needs {number}", "{place}（次は{number}）"),
    "left": ("Left in hand", "残りの手牌"),
    "serving": (
        "The table is at {address} (Ctrl-C stops it).",
        "テーブルのアドレス: {address} （Ctrl-C で終了します）",
    ),
    "player.human": ("A person", "人"),
    "player.random": ("Computer: random", "CPU: ランダム"),
    "player.first": ("Computer: easy", "CPU: やさしい"),
    "player.heaviest": ("Computer: heaviest", "CPU: 重い牌から"),
    "player.classic": ("Computer: classic", "CPU: ふつう"),
    "player.learned": ("Computer: learned", "CPU: つよい"),
    "player.expert": ("Computer: expert", "CPU: 達人"),
}

_ERRORS = {
    "request_host": (
        'this table does not answer to the host "{value}"',
        "このテーブルはホスト「{value}」には応答しません",
    ),
    "request_too_large": (
        "the request is larger than {most} bytes",
        "リクエストが{most}バイトを超えています",
    ),
    "request_not_json": (
        "the request must be a JSON object, sent as application/json",
        "リクエストは application/json のJSONオブジェクトにしてください",
    ),
    "request_field": (
        'the request\'s "{key}" is missing, or of the wrong kind',
        "リクエストの「{key}」がないか、種類が違います",
    ),
    "request_unknown": ("there is no {value}", "{value}はありません"),
    "request_abandoned": ("nobody waits for the answer", "応答を待っている相手がいません"),
    "no_computer_to_play": ("it is not a computer's turn", "コンピューターの番ではありません"),
    "not_at_the_device": ("{name} is to play", "{name}の番です"),
    "effort_too_great": (
        "{value} thinks too long for this table; the most is expert:{playouts} or expert:{ms}ms",
        "{value}は思考量が多すぎます。上限は expert:{playouts} か expert:{ms}ms です",
    ),
    "cannot_listen": (
        "cannot listen on {address}: {cause}; try another --port or --host",
        "{address}で待ち受けできません: {cause}。--port か --host を変えてください",
    ),
}

PAIRS: dict[str, tuple[str, str]] = {
    **{f"page.{key}": pair for key, pair in _PAGE.items()},
    **{f"web.{key}": pair for key, pair in _SCENE.items()},
    **{f"error.{reason}": pair for reason, pair in _ERRORS.items()},
    "help.serve": ("serve a table for the browser", "ブラウザー用のテーブルを提供します"),
    "help.--host": ("where to listen (default 127.0.0.1)", "待ち受けるアドレス（既定 127.0.0.1）"),
    "help.--port": ("the port (default 8066; 0 for any)", "ポート（既定8066。0で空きポート）"),
}
