"""What is said of models and of training."""

_REASONS = {
    "model_too_large": ("the model is larger than 2 MiB", "モデルが2 MiBを超えています"),
    "model_unreadable": (
        "the model is cut short, or is not a safetensors file ({cause})",
        "モデルが途中で切れているか、safetensorsファイルではありません（{cause}）",
    ),
    "model_unlabelled": (
        "the file does not name a game and its features; build a dk.Model from its arrays",
        "ファイルにゲームと特徴量の名前がありません。配列から dk.Model を作ってください",
    ),
    "model_too_new": (
        "the model is in format {value}, which is newer than this version; upgrade dominokit",
        "モデルの形式{value}はこのバージョンより新しいものです。dominokitを更新してください",
    ),
    "model_tensor": (
        "the model needs a float32 tensor {value}, and holds only its layers' tensors",
        "モデルにはfloat32のテンソル{value}が必要です。層以外のテンソルは入れられません",
    ),
    "model_depth": (
        "a model has 1 to {most} layers, not {layers}",
        "モデルの層は1〜{most}層です（指定: {layers}層）",
    ),
    "model_width": (
        "a model has 1 to {most} features, and as many units in a layer, not {width}",
        "特徴量の数と各層のユニット数は1〜{most}です（指定: {width}）",
    ),
    "model_shape": (
        "layer {layer} has a weight and a bias of the shapes {weight} and {bias}, not {wanted}",
        "層{layer}の重みとバイアスの形は{weight}と{bias}ですが、{wanted}が必要です",
    ),
    "model_not_finite": (
        "layer {layer} holds a number that is not a finite float32",
        "層{layer}に、有限のfloat32でない数があります",
    ),
    "unknown_feature": (
        '{game} has no feature "{value}"; Model.feature_names lists them',
        "{game}に「{value}」という特徴量はありません。一覧は Model.feature_names で得られます",
    ),
    "feature_twice": ('the feature "{value}" is named twice', "特徴量「{value}」が重複しています"),
    "model_for_another": (
        "the model is for {made_for}, not {game}",
        "このモデルは{made_for}用で、{game}には使えません",
    ),
    "model_in_file": ("{path}: {cause}", "{path}: {cause}"),
    "start_has_a_shape": (
        "a model to start from has its own features and layers, so give neither",
        "元になるモデルがあるときは、featuresとhiddenは指定できません",
    ),
    "agents_seat": (
        "seat {seat} is an agent's, and stays so",
        "席{seat}はエージェントの席なので、変更できません",
    ),
    "no_learner": (
        'name the seats that learn as "self", as in --seats self,classic',
        "学習する席は、--seats self,classic のように self と指定してください",
    ),
}

_OUTPUT = {
    "model_is": ("{name} is {path}", "{name}は{path}です"),
    "trained_so_far": (
        "{seconds} s, {games}: wins {wins} against {opponent}",
        "{seconds}秒、{games}: {opponent}に対する勝率{wins}",
    ),
    "trained": (
        "Trained on {games} in {seconds} s. On seeds that it never saw:",
        "{games}を{seconds}秒で学習しました。学習に使っていないシードでの成績:",
    ),
    "model_saved": ("{name} is saved in {path}", "{name}を{path}に保存しました"),
    "model_replaced": (
        "{cause}; learned takes its seat",
        "{cause}。代わりに learned がその席に着きます",
    ),
}

_HELP = {
    "train": (
        "train a model, by self-play or against players",
        "自己対戦や対戦でモデルを学習します",
    ),
    "train--seats": (
        "who plays, with self for each seat that learns (default: all self)",
        "各席のプレイヤー。学習する席は self（既定はすべて self）",
    ),
    "train--seed": ("seeds the training (default 0)", "学習の乱数シード（既定0）"),
    "train--seconds": ("train for this long (default 60)", "学習する秒数（既定60）"),
    "train--games": (
        "train for this many games, repeatably",
        "学習するゲーム数。結果を再現できます",
    ),
    "train--out": ("the .safetensors file for the model", "モデルを保存する .safetensors ファイル"),
    "train--plot": (
        "draw the learning curve to a .png, .svg or .pdf",
        "学習曲線を .png、.svg、.pdf に描きます",
    ),
    "--start": (
        "go on from this model's file, or from learned",
        "元にするモデルのファイルか learned",
    ),
}

PAIRS: dict[str, tuple[str, str]] = {
    **{f"error.{reason}": pair for reason, pair in _REASONS.items()},
    **{f"cli.{key}": pair for key, pair in _OUTPUT.items()},
    **{f"help.{key}": pair for key, pair in _HELP.items()},
}
