"""The message for each reason that stops a run of many games."""

_RUNS = {
    "not_between": (
        "{name} must be above {least} and below {most}",
        "{name}は{least}より大きく{most}より小さい値です",
    ),
    "too_few_entrants": (
        "a tournament needs at least two different players",
        "総当たり戦には異なるプレイヤーが2人以上必要です",
    ),
    "needs_out": ("{name} needs an output file (out)", "{name}には出力ファイル（out）が必要です"),
    "saves_need_game_rows": (
        "a file holds saves only with a row for each game",
        "セーブデータを書き出せるのは、ゲームごとの行のときだけです",
    ),
    "arrays_need_parquet": (
        "observations and values are arrays, so they need a .parquet file",
        "観測と評価値は配列なので、.parquet ファイルが必要です",
    ),
    "arrays_differ": (
        "the two sets of rules have arrays of different sizes, which one table cannot hold",
        "2つのルールで配列の大きさが違うため、1つの表にできません",
    ),
    "no_rows": (
        'this result has no rows; ask for them with rows="games", and with no file',
        'この結果に行はありません。ファイルを指定せずに rows="games" などで実行します',
    ),
    "file_kind": (
        "cannot tell what to write to {path}; end its name with one of {allowed}",
        "{path}の形式がわかりません。拡張子は {allowed} のどれかにしてください",
    ),
    "nothing_to_resume": (
        "{path} is the finished work of another run, which had {key} {was}; "
        "choose another name, or leave out resume to replace it",
        "{path}は別の実行（{key}が{was}）の完了した結果です。"
        "別の名前にするか、置き換えるなら resume を外してください",
    ),
    "no_record": (
        "{path} has no record of a run, so there is nothing to resume; "
        "choose another name, or leave out resume to replace it",
        "{path}には実行の記録がなく、再開できません。"
        "別の名前にするか、置き換えるなら resume を外してください",
    ),
    "revision_changed": (
        "{player} plays differently in this version, so the unfinished run for {path} cannot go "
        "on; its rows so far are in {kept}, and the same command now starts afresh",
        "このバージョンでは{player}の打ち方が変わったため、{path}の未完了の実行は続けられません。"
        "ここまでの行は{kept}にあります。同じコマンドで最初からやり直せます",
    ),
    "cannot_replace": (
        "{path} is not a plain file, so it cannot be replaced",
        "{path}は通常のファイルではないため、置き換えられません",
    ),
    "unfinished_run": (
        "another run for {path} is unfinished; resume it, or delete {checkpoint}",
        "{path}には未完了の実行があります。再開するか、{checkpoint}を削除してください",
    ),
    "resume_differs": (
        "the unfinished run for {path} had {key} {was}; give the same, or delete {checkpoint}",
        "{path}の未完了の実行は{key}が{was}でした。同じ指定にするか、{checkpoint}を削除してください",
    ),
    "checkpoint_damaged": (
        "{path} is not a checkpoint that this version can read; delete it to start again",
        "{path}を読み取れません。最初からやり直すには削除してください",
    ),
    "output_in_use": ("another run is writing {path}", "{path}は別の実行が書き込み中です"),
    "executor_failed": ("the executor failed: {cause}", "エグゼキューターが失敗しました: {cause}"),
    "executor_cancelled": (
        "the executor dropped the run: it was shut down, or its scheduler was lost",
        "エグゼキューターが実行を取り消しました。停止したか、スケジューラーとの接続が切れています",
    ),
    "worker_version": (
        "a worker has dominokit {theirs}, but this is {ours}; install the same version on each",
        "ワーカーのdominokitは{theirs}ですが、こちらは{ours}です。バージョンをそろえてください",
    ),
    "no_cluster": (
        "no Dask cluster answered at {address}: {cause}",
        "{address}にDaskクラスターが見つかりません: {cause}",
    ),
    "missing_extra": (
        'this needs {package}: run pip install ".[{extra}]" in a clone of dominokit',
        '{package}が必要です。dominokitのクローンで pip install ".[{extra}]" を実行してください',
    ),
    "seeds_run_out": (
        "{count} seeds from {seed} run past {last}; start from a lower seed",
        "シード{seed}から{count}個では{last}を超えます。もっと小さいシードから始めてください",
    ),
    "player_raised": (
        "player {player} failed at move {move} of the game with seed {seed}: {cause}",
        "プレイヤー{player}がシード{seed}のゲームの{move}手目で失敗しました: {cause}",
    ),
    "player_moved_illegally": (
        "player {player} broke a rule at move {move} of the game with seed {seed}: {cause}",
        "プレイヤー{player}がシード{seed}のゲームの{move}手目で不正な手を選びました: {cause}",
    ),
    "player_miscounted": (
        "player {player} did not return one move for each of {cause} views, from seed {seed} on",
        "プレイヤー{player}が返した手の数が、渡した局面の数（{cause}、シード{seed}から）と違います",
    ),
}

PAIRS: dict[str, tuple[str, str]] = {f"error.{reason}": pair for reason, pair in _RUNS.items()}
