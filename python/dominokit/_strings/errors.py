"""The message for each error's reason."""

_PLACES = {
    "mexican-train": ("train {place}", "列車{place}"),
    "draw": ("end {place}", "端{place}"),
    "block": ("end {place}", "端{place}"),
    "all-fives": ("end {place}", "端{place}"),
    "fives-and-threes": ("end {place}", "端{place}"),
    "chicken-foot": ("arm {place}", "枝{place}"),
}

_VALUES = {
    "not_a_tile": (
        '{value} is not a tile; write one as "6-4", (6, 4) or low * 16 + high, with ends 0 to 15',
        '{value}は牌ではありません。"6-4"、(6, 4)、または 小 * 16 + 大（目は0〜15）と書きます',
    ),
    "not_a_move": (
        '"{value}" is not a move; moves are p<tile>.<place>, d, x, s and n',
        "「{value}」は手ではありません。手は p<牌>.<場所>、d、x、s、n です",
    ),
    "not_a_player": (
        '"{value}" is not a player; the players are random, first, heaviest, classic, learned '
        "and expert",
        "「{value}」というプレイヤーはいません。"
        "random、first、heaviest、classic、learned、expert から選びます",
    ),
    "not_an_effort": (
        '"{value}" is no effort; give up to 100000000 playouts, as expert:2000, or a time up to '
        "ten minutes, as expert:500ms",
        "「{value}」は思考量ではありません。"
        "expert:2000（1億回まで）か expert:500ms（10分まで）と書きます",
    ),
    "one_effort": ("give playouts or seconds, not both", "playoutsとsecondsは片方だけ指定します"),
    "not_repeatable": (
        "a time limit would make the results unrepeatable; give playouts, as expert:2000",
        "時間指定では結果を再現できません。expert:2000 のように回数で指定してください",
    ),
    "no_round_under_way": ("no round is being played", "進行中のラウンドがありません"),
    "not_two_sided_block": (
        "only Block between two players or two teams can be solved",
        "解析できるのは、2人または2チームのブロックだけです",
    ),
    "option_not_solved": (
        "the solver cannot honour {option}; set it to 0",
        "{option}があると解析できません。0にしてください",
    ),
    "no_round_to_solve": ("the round is already over", "ラウンドはすでに終了しています"),
    "too_many_to_solve": (
        "the hands hold {tiles} tiles, and the solver takes at most {most}",
        "手牌が{tiles}枚あります。解析できるのは{most}枚までです",
    ),
    "not_a_view": (
        "these are not the facts of any seat's view",
        "どの席から見た情報とも一致しません",
    ),
    "out_of_range": (
        "{name} must be from {least} to {most}, not {value}",
        "{name}は{least}から{most}までです（指定: {value}）",
    ),
    "not_one_of": (
        "{name} cannot be {value}; it takes {allowed}",
        "{name}に{value}は使えません。使える値: {allowed}",
    ),
    "nothing_to_choose": ("there is nothing to choose from", "選べるものがありません"),
    "not_your_turn": ("it is not seat {seat}'s turn", "席{seat}の番ではありません"),
    "does_not_show": ("{tile} does not show a {needs}", "{tile}に{needs}の目はありません"),
}

_RULES = {
    "unknown_game": (
        'there is no game "{value}"; the games are {known}',
        "「{value}」というゲームはありません。ゲーム: {known}",
    ),
    "unknown_option": (
        '{game} has no option "{option}"; it has {known}',
        "{game}に「{option}」というオプションはありません。オプション: {known}",
    ),
    "bad_option": (
        "{option} cannot be {value}; it takes {allowed}",
        "{option}に{value}は使えません。使える値: {allowed}",
    ),
    "option_needs": ("{option} needs {needs}", "{option}には{needs}が必要です"),
    "unknown_preset": (
        'there is no preset "{value}"; the presets are {known}',
        "「{value}」というプリセットはありません。プリセット: {known}",
    ),
    "mistyped_preset": (
        'there is no preset "{value}"; did you mean {nearest}?',
        "「{value}」というプリセットはありません。{nearest}のことですか？",
    ),
    "seat_count": (
        "{game} is for {least} to {most} players, not {seats}",
        "{game}は{least}〜{most}人用です（指定: {seats}人）",
    ),
    "teams_need_four": (
        "teams needs 4 players, not {seats}",
        "teamsには4人が必要です（指定: {seats}人）",
    ),
    "hand_too_large": (
        "a hand of {hand} cannot be dealt to {seats} players from this set; the most is {most}",
        "このセットでは{seats}人に{hand}枚ずつ配れません。handは最大{most}枚です",
    ),
    "computers_count": (
        "computers has {computers} entries for {seats} players",
        "{seats}人に対してcomputersが{computers}個あります",
    ),
    "deal_hand_count": (
        "the deal has {hands} hands for {seats} players",
        "{seats}人に対して手牌が{hands}組あります",
    ),
    "deal_empty_hand": (
        "the deal gives seat {seat} no tiles; every hand needs at least one",
        "席{seat}に牌がありません。手牌は1枚以上必要です",
    ),
    "deal_round": (
        "the deal is of round {round}, but counting from 0 the last is {last}",
        "ラウンド{round}からは始められません。0から数えて最後は{last}です",
    ),
    "deal_total_count": (
        "the deal has {totals} totals for {seats} players",
        "{seats}人に対して合計点が{totals}個あります",
    ),
    "deal_partners_differ": (
        "partners share a total, so seats 0 and 2 must have the same, as must 1 and 3",
        "ペアの合計点は共通です。席0と2、席1と3を同じにしてください",
    ),
    "deal_total_too_large": (
        "a total of {total} is too large; the most is {most}",
        "合計点{total}は大きすぎます。上限は{most}です",
    ),
    "deal_game_over": (
        "with a total of {total} the game would be over",
        "合計点が{total}ではゲームがすでに終わっています",
    ),
    "deal_leader": (
        "seat {leader} cannot lead at a table of {seats}; seats count from 0",
        "{seats}人のテーブルに席{leader}はありません。席は0から数えます",
    ),
    "tile_taken_out": (
        "{tile} is taken out of the set, so leave it out of the deal",
        "{tile}はセットから抜かれているので、配牌に入れないでください",
    ),
    "tile_twice": (
        "{tile} is there twice; a set has one of each tile",
        "{tile}が2枚あります。同じ牌は1枚だけです",
    ),
    "tile_outside_set": (
        "{tile} is not in a double-{set} set",
        "{tile}はダブル{set}のセットにありません",
    ),
    "hub_dealt": (
        "{tile} is the hub, so leave it out of the deal",
        "{tile}はハブなので、配る牌から外してください",
    ),
}

_MOVES = {
    "at_move": ("move {number}: {cause}", "{number}手目: {cause}"),
    "game_over": ("the game is over", "ゲームは終了しています"),
    "round_over": (
        "the round is over, so the only move is to deal the next",
        "ラウンドは終了しています。次のラウンドを配ってください",
    ),
    "round_not_over": ("the round is not over", "ラウンドはまだ終わっていません"),
    "not_in_hand": ("{tile} is not in the hand", "{tile}は手牌にありません"),
    "no_such_place": ("{place} is not open for play", "{place}には置けません"),
    "does_not_fit": (
        "{tile} does not fit {place}, which needs a {needs}",
        "{tile}は{place}に合いません。{needs}の目が必要です",
    ),
    "train_closed": (
        "{place} is another seat's, and its marker is not out",
        "{place}は他の人の列車で、マーカーが出ていません",
    ),
    "own_train_first": (
        "a seat must start its own train before it uses the Mexican Train",
        "メキシカントレインに置く前に、自分の列車を始める必要があります",
    ),
    "opening_at_home": (
        "an opening is laid on the seat's own train",
        "最初の手番では自分の列車にしか置けません",
    ),
    "must_cover": (
        "the double on {place} must be covered first, with a {needs}",
        "先に{place}のダブルを{needs}の目でふさぐ必要があります",
    ),
    "must_fill_foot": (
        "the foot on {place} must be filled first, with a {needs}",
        "先に{place}の足を{needs}の目で埋める必要があります",
    ),
    "must_lead": ("{tile} must be led", "最初に{tile}を置く必要があります"),
    "must_lay": (
        "{tile} fits, so a tile must be laid",
        "{tile}が置けます。置けるときは置かなければなりません",
    ),
    "must_draw": ("a tile must be drawn first", "先に牌を引く必要があります"),
    "must_pass": (
        "no tile may be drawn now, so the move is to pass",
        "今は牌を引けないので、パスします",
    ),
    "must_stop": (
        "nothing more fits the opening, so the move is to stop",
        "もう置ける牌がないので、ここで止めます",
    ),
    "cannot_stop": (
        "only an opening that has begun, and owes no double, can be stopped",
        "止められるのは、牌を置いた後でダブルが残っていない最初の手番だけです",
    ),
}

_LEARNING = {
    "in_env": ("environment {env}, action {action}: {cause}", "環境{env}、行動{action}: {cause}"),
    "no_such_action": ("actions run from 0 to {last}", "行動は0から{last}までです"),
    "actions_shape": (
        "actions must have the shape ({count},), not {shape}",
        "actionsの形は({count},)です（指定: {shape}）",
    ),
    "wrong_arrays": (
        "the environment's arrays have been resized",
        "環境の配列の大きさが変更されています",
    ),
    "no_decisions": (
        "the agents' seats never have a move to choose at this table",
        "この設定では、エージェントの席に選べる手がありません",
    ),
    "no_agent": (
        "leave at least one seat as None, for an agent",
        "少なくとも1つの席をエージェント用にNoneにしてください",
    ),
    "one_agent": (
        "leave exactly one seat as None, for the agent",
        "エージェント用に、席を1つだけNoneにしてください",
    ),
    "rules_of_another_game": (
        "this environment is for {game}, and the rules are those of {value}",
        "この環境は{game}用ですが、ルールは{value}のものです",
    ),
    "not_in_openspiel": (
        "OpenSpiel's form of the game does not have {option}",
        "OpenSpiel版のゲームでは{option}を使えません",
    ),
    "not_reset": ("call reset first", "先にresetを呼んでください"),
    "no_episode_ended": (
        "no episode has ended yet in environment {env}",
        "環境{env}で終了したエピソードはまだありません",
    ),
    "another_table": (
        "the view has other rules or seats than this encoding",
        "この局面は、エンコーディングとルールか人数が違います",
    ),
}

_SAVES = {
    "env_busy": (
        "the environment was used by one of its own players, in the middle of a step",
        "ステップの途中で、環境がそのプレイヤー自身から呼び出されました",
    ),
    "not_a_snapshot": (
        "this copy of an environment is damaged",
        "この環境のコピーは壊れています",
    ),
    "save_empty": ("the save is empty", "セーブデータが空です"),
    "save_too_large": ("the save is larger than 1 MiB", "セーブデータが1 MiBを超えています"),
    "save_too_deep": (
        "the save is nested more than {most} deep",
        "セーブデータの入れ子が{most}段を超えています",
    ),
    "save_not_text": (
        "the save is not UTF-8 or UTF-16 text (byte {byte}); save it as UTF-8",
        "セーブデータがUTF-8でもUTF-16でもありません（{byte}バイト目）。UTF-8で保存してください",
    ),
    "save_not_json": (
        "the save is not JSON, or is cut short (line {line}, column {column})",
        "セーブデータがJSONでないか、途中で切れています（{line}行{column}列）",
    ),
    "save_ambiguous": (
        "the text holds two different saves, on lines {first} and {second}; give just one",
        "異なるセーブデータが2つあります（{first}行目と{second}行目）。1つだけ指定してください",
    ),
    "save_curly_quotes": (
        "the save's quotes were made curly (line {line}, column {column}); "
        "copy it again as plain text, or make them straight",
        "セーブデータの引用符が別の形に変わっています（{line}行{column}列）。"
        "プレーンテキストでコピーし直すか、半角の引用符に戻してください",
    ),
    "save_wrapped": (
        "the save was broken across lines (line {line}, column {column}); join them again",
        "セーブデータが途中で改行されています（{line}行{column}列）。1行に戻してください",
    ),
    "save_doubled_quotes": (
        "the save's quotes are doubled, as in a CSV file (line {line}, column {column}); "
        "copy the cell from a spreadsheet, or make them single",
        "セーブデータの引用符がCSVのように二重です（{line}行{column}列）。"
        "表計算ソフトでセルをコピーするか、引用符を1つに戻してください",
    ),
    "save_escaped_quotes": (
        "the save's quotes are escaped (line {line}, column {column}); make them plain quotes",
        "セーブデータの引用符がエスケープされています（{line}行{column}列）。通常の引用符に戻してください",
    ),
    "save_invisible": (
        "the save has an invisible character in it (line {line}, column {column}); delete it",
        "セーブデータに見えない文字があります（{line}行{column}列）。削除してください",
    ),
    "save_number_too_long": (
        "the save holds a number too long to read",
        "セーブデータに長すぎる数があります",
    ),
    "save_not_object": (
        "the save is not a JSON object",
        "セーブデータがJSONオブジェクトではありません",
    ),
    "save_needs_format_3": (
        'format 2 has no {value}; a save with it has "v":3',
        '形式2に{value}はありません。これを含むセーブデータは "v":3 です',
    ),
    "save_too_new": (
        "the save is in format {value}, which is newer than this version; upgrade dominokit",
        "セーブデータの形式{value}はこのバージョンより新しいものです。dominokitを更新してください",
    ),
    "save_no_such_format": ("there is no save format {value}", "形式{value}は存在しません"),
    "save_seats": (
        '"seats" must name a player for each computer, and "human" for each person',
        '「seats」には、コンピューターの席にプレイヤー名を、人の席に"human"を書きます',
    ),
    "save_missing": ('the save has no "{key}"', "セーブデータに「{key}」がありません"),
    "save_wants_number": ('"{key}" must be a whole number', "「{key}」は整数でなければなりません"),
    "save_wants_text": ('"{key}" must be text', "「{key}」は文字列でなければなりません"),
    "save_wants_flag": ('"{key}" must be true or false', "「{key}」はtrueかfalseです"),
    "save_wants_list": ('"{key}" must be a list', "「{key}」は配列でなければなりません"),
    "save_wants_object": (
        '"{key}" must be an object',
        "「{key}」はオブジェクトでなければなりません",
    ),
}

_REASONS = _VALUES | _RULES | _MOVES | _LEARNING | _SAVES

PAIRS: dict[str, tuple[str, str]] = {
    **{f"place.{game}": pair for game, pair in _PLACES.items()},
    **{f"error.{reason}": pair for reason, pair in _REASONS.items()},
}
