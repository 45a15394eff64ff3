### Japanese, translated by a language model. docs/languages.md says how to send a correction.

### Glossary
### Sevens (the card game), Shichi Narabe = 七並べ; the standard game as against Shichi Narabe = セブンズ; Pai Qi = 排七
### game = ゲーム; round = ラウンド; table = テーブル; seat = 席; cards on the table = 場; row = 列; hand = 手札
### turn = 番; move = 手; play a card = 出す; pass = パス; hold back = 止める; go out = あがる; bust = 失格
### discard face down = 伏せる; discarded card = 伏せ札; dead row = 行き止まりの列
### wrap = AとKをつなぐ; link = リンク; tunnel = トンネル; house rules = ローカルルール
### dealer = 親; pot = ポット; ante = 場代; chip = チップ; pips = 数字の合計; place = 順位
### point = 点; score = 得点; tournament points = 勝ち点; rating = レート; rated game = レート戦
### bot = ボット; easy, normal, expert = 初級, 中級, 上級; autoplay = おまかせ; queue = 予約; forced move = 一択の手
### host = ホスト; organiser = 主催者; tournament = 大会; stage = ステージ; league = リーグ; a league's game 3 = 第3戦
### time off = お休み; sit out = 欠席; withdrawn = 棄権扱い; removed = 除外; forfeit = 不戦敗; rematch = 再戦
### standings = 順位表; leaderboard = ランキング; replay = リプレイ; costly choice = 悪手
### sign in = ログイン; sign up = 登録; recovery code = 復旧コード; notice = 通知; device = 端末

## The language itself

language-name = 日本語
language-also-for = { "" }
language-game = { "Shichi Narabe" }
language-sentence-gap = { "" }

## Notices, which are sent to a phone, a chat or a mail

list-of-two = { $first }、{ $second }
list-of-three = { $first }、{ $second }、{ $third }
list-of-many = { $first }、{ $second }ほか{ $others }人
time-weekday =
    { $day ->
        [mon] 月
        [tue] 火
        [wed] 水
        [thu] 木
        [fri] 金
        [sat] 土
       *[sun] 日
    }
time-month =
    { $month ->
        [jan] 1月
        [feb] 2月
        [mar] 3月
        [apr] 4月
        [may] 5月
        [jun] 6月
        [jul] 7月
        [aug] 8月
        [sep] 9月
        [oct] 10月
        [nov] 11月
       *[dec] 12月
    }
time-this-week = { $weekday }曜日 { $clock } { $zone }
time-with-date = { $month }{ $day }日（{ $weekday }）{ $clock } { $zone }
notice-bot-name = { $name }［ボット］
notice-someone = 誰か
notice-a-bot = ボット
notice-your-game = 参加したゲーム
notice-your-game-with = { $others }とのゲーム
notice-the-game = ゲーム
notice-the-game-with = { $others }とのゲーム
notice-your-turn =
    { $reader ->
       *[you] { $game }で、あなたの番です。期限は{ $time }です。
        [named] { $name }さん、{ $game }であなたの番です。期限は{ $time }です。
    }
notice-turn-expiring =
    { $reader ->
       *[you] { $game }で、まだあなたの番です。期限は{ $time }です。
        [named] { $name }さん、{ $game }でまだあなたの番です。期限は{ $time }です。
    }
notice-timed-out =
    { $reader ->
       *[you] { $game }で時間切れになったため、ボットが代わりに1手進めました。
        [named] { $game }で{ $name }さんが時間切れになったため、ボットが代わりに1手進めました。
    }
notice-timed-out-again =
    { $reader ->
       *[you] { $game }でまた時間切れになったため、おまかせに切り替わりました。
        [named] { $game }で{ $name }さんがまた時間切れになったため、おまかせに切り替わりました。
    }
notice-invited =
    { $reader ->
       *[you] { $host }さんから「{ $game }」への招待が届きました。
        [named] { $host }さんが{ $name }さんを「{ $game }」に招待しました。
    }
notice-invited-unnamed =
    { $reader ->
       *[you] { $host }さんから七並べへの招待が届きました。
        [named] { $host }さんが{ $name }さんを七並べに招待しました。
    }
notice-game-started = { $game }でカードが配られました。
notice-round-ended = { $game }でラウンドが終わりました。
notice-game-cancelled = { $game }のテーブルが閉じられました。
notice-game-news = { $game }についてお知らせがあります。
notice-you-won = { $game }で、あなたが勝ちました。
notice-you-shared-win = { $game }で、あなたは{ $winners }と並んで1位になりました。
notice-others-won = { $game }は、{ $winners }の勝ちです。
notice-bots-won =
    { $count ->
        [1] { $game }は、ボットの勝ちです。
       *[other] { $game }は、ボット{ $count }体が同点で1位です。
    }
notice-nobody-won = { $game }は、勝者なしで終わりました。
notice-test =
    { $reader ->
       *[you] これはテストです。Sevensからの通知はここに届きます。
        [named] これはテストです。Sevensから{ $name }さんへの通知はここに届きます。
    }
notice-tournament-invited =
    { $reader ->
       *[you] { $organiser }さんから大会「{ $tournament }」への招待が届きました。
        [named] { $organiser }さんが{ $name }さんを大会「{ $tournament }」に招待しました。
    }
notice-season-invited =
    { $reader ->
       *[you] { $organiser }さんが「{ $tournament }」のシーズン{ $season }に、あなたの参加枠を用意しています。
        [named] { $organiser }さんが「{ $tournament }」のシーズン{ $season }に、{ $name }さんの参加枠を用意しています。
    }
notice-with-next-game = { $invitation }次のゲームは{ $time }からです。
notice-stage-soon = 「{ $tournament }」の次のゲームがまもなく始まります。開始は{ $time }です。
notice-withdrawn =
    { $reader ->
       *[you]
            { $games ->
                [1] 1ゲームを通してプレイがなかったため、大会「{ $tournament }」は棄権扱いになりました。
               *[other] { $games }ゲーム続けてプレイがなかったため、大会「{ $tournament }」は棄権扱いになりました。
            }
        [named]
            { $games ->
                [1] { $name }さんは1ゲームを通してプレイがなかったため、大会「{ $tournament }」で棄権扱いになりました。
               *[other] { $name }さんは{ $games }ゲーム続けてプレイがなかったため、大会「{ $tournament }」で棄権扱いになりました。
            }
    }
notice-with-way-back = { $withdrawal }再参加すれば続けられます。
notice-you-won-tournament = 大会「{ $tournament }」で、あなたが優勝しました。
notice-you-shared-tournament = 大会「{ $tournament }」で、あなたは{ $winners }と並んで優勝しました。
notice-others-won-tournament = 大会「{ $tournament }」は、{ $winners }の優勝です。
notice-tournament-no-winner = 大会「{ $tournament }」は、優勝者なしで終わりました。
notice-tournament-called-off =
    { $reason ->
        [ended_by_organiser] 大会「{ $tournament }」は、主催者が中止しました。
        [organiser_left] 大会「{ $tournament }」は、主催者がいなくなったため中止になりました。
        [too_few_entrants] 大会「{ $tournament }」は、参加者が2人に満たなかったため中止になりました。
        [expired] 大会「{ $tournament }」は、開始されなかったため中止になりました。
       *[other] 大会「{ $tournament }」は中止になりました。
    }

## Mails

mail-subject-turns = 七並べのゲーム{ $count }件で、あなたの番です
mail-subject-news = 七並べのゲームについてのお知らせ
mail-take-turn = プレイする
mail-open-game = ゲームを開く
mail-open-tournament = 大会を見る
mail-more = ほかに{ $count }件あります。
mail-all-games = 自分のゲームをすべて見る
mail-unsubscribe = メールの配信を停止する
mail-confirm-subject = Sevens：メールアドレスの確認
mail-confirm-text = カードゲームのSevensに、このアドレスが入力されました。ご自身で入力した場合は、3日以内に確認してください。
mail-confirm-button = このアドレスを確認する
mail-confirm-ignore = お心当たりがなければ、何もする必要はありません。確認が済むまで、ほかのメールは届きません。
mail-sign-in-subject = Sevensへのログイン
mail-sign-in-text = { $name }（{ $username }）としてログインします。
mail-sign-in-button = ログイン
mail-sign-in-warning = リンクは15分以内に1回だけ使えます。ほかの人には渡さないでください。お心当たりがなければ、何もする必要はありません。
mail-farewell-subject = Sevensのアカウントからこのアドレスが削除されました
mail-farewell-replaced = Sevensのアカウント{ $username }のアドレスが、このアドレスから別のものに変更されました。
mail-farewell-removed = Sevensのアカウント{ $username }から、このアドレスが削除されました。
mail-farewell-advice = お心当たりがなければ、パスワードを変更するか、サーバーの管理者に連絡してください。
mail-farewell-button = アカウントを開く

## Previews of links in a chat, and pages that the server draws

preview-game-title = 七並べで遊びましょう
preview-game = { $host }さんから、{ $players }人で遊ぶ七並べのお誘いです。登録なしで参加できます。
preview-tournament = { $organiser }さんから、七並べの大会のお誘いです。登録なしで参加できます。
faulty-app-title = このアプリのリクエストに問題があります
faulty-app-text = アプリには何も渡していません。アプリの作者に次の内容を伝えてください：
faulty-app-back = アプリに戻る

## The table

card-name =
    { $suit ->
        [clubs] クラブ
        [diamonds] ダイヤ
        [hearts] ハート
       *[spades] スペード
    }の{ $rank ->
        [J] ジャック
        [Q] クイーン
        [K] キング
        [A] エース
       *[other] { $rank }
    }
card-pass = パス
card-discarded = { $card }（伏せ札）
card-face-down = 伏せ札
bot-name =
    { $bot ->
        [Pip] ピップ
        [Juno] ジュノ
        [Otto] オットー
        [Fizz] フィズ
        [Bolt] ボルト
        [Cleo] クレオ
        [Dot] ドット
        [Gus] ガス
        [Hazel] ヘイゼル
        [Ivy] アイビー
        [Kit] キット
        [Lulu] ルル
        [Milo] マイロ
        [Nova] ノバ
        [Rex] レックス
       *[Ziggy] ジギー
    }
preset-fan-tan = ファンタン
preset-places = 順位戦
preset-badam = バダム・サッティ
preset-shichi = 七並べ
preset-tunnel = トンネル七並べ
preset-pai-qi = 排七
preset-fan-tan-about = 欧米の定番。最初にあがるとポットを総取り。
preset-places-about = 全員の順位が決まるまで続けます。
preset-badam-about = インド式。大きい数字が残るほど減点。
preset-shichi-about = おなじみの日本式。パスは3回まで。
preset-tunnel-about = AとKがつながる七並べ。
preset-pai-qi-about = 台湾式。出せないときは1枚伏せます。
preset-unnamed = 設定中のゲーム
bot-account = { $name }［ボット］
bot-marked = ボットの{ $name }
seat-you = あなた
seat-you-listed = あなた
table-quick = クイック対戦
table-bots = ボットと対戦
table-yours = あなたのテーブル
table-hosted = { $name }のテーブル
table-bots-few = ボットの{ $names }と対戦
table-bots-many = ボットの{ $first }、{ $second }ほか{ $count }体と対戦
table-pot-chips = ポット：{ $pot }チップ
table-pot-points = ポット：{ $pot }点
table-ended = { $rounds }ラウンドで終了
table-round =
    { $target ->
        [true] ラウンド{ $round }/最大{ $rounds }
       *[false] ラウンド{ $round }/{ $rounds }
    }
table-round-now =
    { $target ->
        [true] 現在ラウンド{ $round }/最大{ $rounds }
       *[false] 現在ラウンド{ $round }/{ $rounds }
    }
seat-place =
    { $busted ->
        [true] 失格・{ $place }
       *[false] { $place }
    }
turn-other = { $name }の番
turn-away = { $name }は{ $time }までお休み
turn-out = あなたの順位が決まりました（{ $place }）。
seat-score-points =
    { $who ->
        [you] あなたの得点：{ NUMBER($score, signDisplay: "exceptZero") }点
       *[other] { $name }の得点：{ NUMBER($score, signDisplay: "exceptZero") }点
    }
seat-score-chips =
    { $who ->
        [you] あなたの得点：{ NUMBER($score, signDisplay: "exceptZero") }点、{ NUMBER($chips, signDisplay: "exceptZero") }チップ
       *[other] { $name }の得点：{ NUMBER($score, signDisplay: "exceptZero") }点、{ NUMBER($chips, signDisplay: "exceptZero") }チップ
    }
result-round-won =
    { $who ->
        [you] ラウンド{ $round }はあなたの勝ち
       *[other] ラウンド{ $round }は{ $name }の勝ち
    }
result-round-shared =
    { $who ->
        [among] ラウンド{ $round }は{ $names }が同点で1位
       *[other] ラウンド{ $round }は{ $names }が同点で1位
    }
result-game-won =
    { $who ->
        [you] このゲームはあなたの勝ち
        [among] { $names }が同点で1位
       *[other]
            { $count ->
                [1] このゲームは{ $names }の勝ち
               *[other] { $names }が同点で1位
            }
    }
result-no-winner = 全員不戦敗のため、勝者なし
rule-players = { $players }人
rule-target = { NUMBER($target, signDisplay: "exceptZero") }点で終了
rule-rounds = { $rounds }ラウンド
rule-most-rounds = 最大{ $rounds }ラウンド
rule-stake =
    { $stake ->
        [0] チップなし
       *[other] 1点＝{ $stake }チップ
    }
rule-clock = 1手{ $duration }
rule-time-off = お休みあり
rule-ace =
    { $ace ->
        [low] Aは2の下
       *[high] AはKの上
    }
rule-card-opens = { $card }から開始
rule-left-opens = 親の左隣から開始
rule-scoring =
    { $scoring ->
        [cards] 残り枚数で計算
        [pips] 数字の合計で計算
        [places] 順位で計算
       *[pot] ポットで計算
    }
rule-passes = パス{ $passes }回まで
rule-wrap =
    { $wrap ->
        [tunnel] トンネル
       *[link] AKリンク
    }
rule-rated = レート戦
rule-preset-deal = 手札指定
rule-private = 非公開
event-played =
    { $who ->
        [you]
            { $by ->
                [queue] あなたが{ $card }を出しました（予約）
                [bot] ボットがあなたの代わりに{ $card }を出しました
                [timeout] 時間切れ：ボットがあなたの代わりに{ $card }を出しました
                [autoplay] あなたが{ $card }を出しました（おまかせ）
               *[player] あなたが{ $card }を出しました
            }
       *[other]
            { $by ->
                [queue] { $name }が{ $card }を出しました（予約）
                [bot] ボットが{ $name }の代わりに{ $card }を出しました
                [timeout] 時間切れ：ボットが{ $name }の代わりに{ $card }を出しました
                [autoplay] { $name }が{ $card }を出しました（おまかせ）
               *[player] { $name }が{ $card }を出しました
            }
    }
event-passed =
    { $who ->
        [you]
            { $by ->
                [queue] あなたがパスしました（予約）
                [bot] ボットがあなたの代わりにパスしました
                [timeout] 時間切れ：ボットがあなたの代わりにパスしました
                [autoplay] あなたがパスしました（おまかせ）
               *[player] あなたがパスしました
            }
       *[other]
            { $by ->
                [queue] { $name }がパスしました（予約）
                [bot] ボットが{ $name }の代わりにパスしました
                [timeout] 時間切れ：ボットが{ $name }の代わりにパスしました
                [autoplay] { $name }がパスしました（おまかせ）
               *[player] { $name }がパスしました
            }
    }
event-discarded =
    { $who ->
        [you]
            { $by ->
                [bot] ボットがあなたの代わりに{ $card }を伏せました
                [timeout] 時間切れ：ボットがあなたの代わりに{ $card }を伏せました
                [autoplay] あなたが{ $card }を伏せました（おまかせ）
               *[player] あなたが{ $card }を伏せました
            }
       *[other]
            { $by ->
                [bot] ボットが{ $name }の代わりに{ $card }を伏せました
                [timeout] 時間切れ：ボットが{ $name }の代わりに{ $card }を伏せました
                [autoplay] { $name }が{ $card }を伏せました（おまかせ）
               *[player] { $name }が{ $card }を伏せました
            }
    }
event-face-down =
    { $who ->
        [you]
            { $by ->
                [bot] ボットがあなたの代わりにカードを伏せました
                [timeout] 時間切れ：ボットがあなたの代わりにカードを伏せました
                [autoplay] あなたがカードを伏せました（おまかせ）
               *[player] あなたがカードを伏せました
            }
       *[other]
            { $by ->
                [bot] ボットが{ $name }の代わりにカードを伏せました
                [timeout] 時間切れ：ボットが{ $name }の代わりにカードを伏せました
                [autoplay] { $name }がカードを伏せました（おまかせ）
               *[player] { $name }がカードを伏せました
            }
    }
event-left =
    { $who ->
        [you] あなたが退出しました
       *[other] { $name }が退出しました
    }
event-ended = ゲームが終わりました
event-sevens =
    { $who ->
        [you] あなたが{ $cards }を並べました
       *[other] { $name }が{ $cards }を並べました
    }
event-bust =
    { $who ->
        [you] あなたはパスが足りず失格になり、手札{ $count }枚を場に並べました
       *[other] { $name }はパスが足りず失格になり、手札{ $count }枚を場に並べました
    }
event-dealt =
    { $who ->
        [you] あなたがラウンド{ $round }のカードを配りました
       *[other] { $name }がラウンド{ $round }のカードを配りました
    }
event-won =
    { $who ->
        [you] あなたがラウンド{ $round }に勝ちました
       *[other] { $name }がラウンド{ $round }に勝ちました
    }
event-heading = これまでの手
event-since = 前回見たあとの動き
event-missed = まだ見ていない手
event-dismiss = OK
event-review = 終わったラウンドをリプレイで振り返る
seat-excluded = あなたはこのゲームから外れたため、勝ち点は入りません。ボットが代わりにプレイします。
seat-was-excluded = あなたはこのゲームから外れたため、勝ち点は入りませんでした。続きはボットがプレイしました。
seat-left =
    { $hold ->
        [0] 退出しました。ボットが代わりにプレイします。
       *[other] 退出しました。ボットが代わりにプレイし、その間あなたの{ $hold }チップは確保されたままです。
    }
seat-had-left = あなたが退出したあと、ボットが続きをプレイしました。
seat-forfeited = 一度もプレイせずに時間切れになったため、このゲームは不戦敗となり、大会も棄権扱いになりました。
seat-late = 時間切れが{ $timeouts }回あり、ボットが代わりにプレイしました。
seat-late-auto = 時間切れが{ $timeouts }回あったため、おまかせで進めています。
seat-was-late-auto = 時間切れが{ $timeouts }回あったため、おまかせで進めました。
seat-all-auto = あなたの番はすべておまかせで進みます。
room-nobody-came = 時間までに誰も席に着かなかったため、テーブルを閉じました。
room-expired = 人数がそろわないまま、テーブルの期限が切れました。
room-closed =
    { $who ->
        [you] テーブルを閉じました。
       *[other] ホストがテーブルを閉じました。
    }
room-you-declined = 招待を辞退しました。
room-withdrawn = あなたの席の取り置きは解除されました。
room-missed = ゲームはあなた抜きで始まりました。
room-you-left = テーブルから退出しました。
room-removed = ホストがあなたをこのテーブルから除外しました。
room-lapsed = この招待は終了しました。
table-sign-in-title = このゲームを見るにはログインしてください
table-players-only = 非公開のゲームは、参加しているプレイヤーだけが見られます。
table-sign-in-ways = すべてのログイン方法を見る
table-private = 非公開のテーブルなので、参加している人だけが見られます。
table-open-new = 新しいテーブルを作る
table-unknown = このゲームは存在しないか、あなたが参加していない非公開のゲームです。
table-sign-in = ログイン
table-hidden = このゲームは表示できません
table-leave = ゲームから退出
table-leave-bot = ボットが代わりに最後までプレイします。勝った分も負けた分も、あなたのものになります。
table-leave-points = 勝ち点は入らず、得点も0より上にはなりません。大会には残れますが、このゲームで一度もプレイせず時間切れになっていた場合は残れません。
table-just-started = ゲームは始まったばかりです。
seat-away =
    { $who ->
        [you] あなたは{ $time }までお休みです。
       *[other] { $name }は{ $time }までお休みです。
    }
seat-clock-stops = その間、持ち時間は減りません。
seat-clock-runs = このテーブルではお休みは使えません。
rule-house = ローカルルール
rule-house-variant = { $game }（ローカルルール）
table-help = 遊び方
table-watching = 観戦中
table-tournament = 大会
table-sound = 効果音
table-board = 場のカード
table-row =
    { $shape ->
        [empty]
            { $suit ->
                [clubs] クラブはまだありません
                [diamonds] ダイヤはまだありません
                [hearts] ハートはまだありません
               *[spades] スペードはまだありません
            }
        [single] { $low }
        [gaps] { $low }から{ $high }まで、ただし{ $cards }は空き
       *[run] { $low }から{ $high }まで
    }
table-row-next = { $row }。次に出せるのは{ $next }
table-row-closed = { $row }。{ $card }はトンネルのためまだ出せません
table-row-dead = { $row }。{ $cards }で行き止まり
bot-level =
    { $level ->
        [easy] 初級
        [normal] 中級
       *[expert] 上級
    }
bot-level-spoken = 強さ：{ $figure }
bot-tag =
    { $level ->
        [easy] 初級ボット
        [normal] 中級ボット
       *[expert] 上級ボット
    }
seat-note-dealer = 親
seat-note-left = 退出済み、ボットがプレイ中
seat-note-turn = この人の番
seat-dealer = 親
seat-dealer-mark = 親
seat-cards = 手札{ $figure }枚
seat-points = { $figure }点
seat-last-move = 直前の手：{ $figure }
seat-passes = パス{ $passes }回
seat-discards = 伏せ札{ $discards }枚
seat-score = 得点
seat-list = 席
turn-yours = あなたの番
turn-stuck = あなたの番：出せません
turn-must-discard = 出せません：1枚伏せましょう
turn-discard = { $card }を伏せる
turn-discard-warning = { $card }を伏せると減点になり、その列はそこで行き止まりになります。
turn-discard-strands = 手札の{ $cards }も出せなくなります。
turn-discards = あなたの伏せ札：{ $cards }
turn-playing = 手を進めています…
turn-tap = 出す順にタップ
turn-pass = パス
turn-pass-bust = パスして失格
turn-pass-count = パス 残{ $count }
turn-queue = 予約
turn-skip = スキップ
turn-clock = 残り{ $left }
turn-hand = あなたの手札
card-play = { $card }を出す
card-queue = { $card }を予約
card-discard = { $card }を伏せる
turn-play-now = 今すぐ出す
turn-fits-now = 今はあなたの番で{ $card }を出せるため、予約にはできません。
card-must-open = このラウンドは{ $card }から始めます。
card-not-now = { $card }は、今は出せません。
card-needs-seven = { $card }は、{ $next }が出て列ができるまで出せません。
card-needs-gap = { $card }は、{ $next }の空きが埋まるまで出せません。
card-needs-one = { $card }は、{ $next }が出るまで出せません。
card-needs-more = { $card }はまだ出せません。列のそちら側に次に出せるのは{ $next }です。
card-needs-wrap = { $card }はまだ出せません。この列はAとKがつながったため、次に出せるのは{ $next }です。
card-is-dead = { $discard }を伏せたため、{ $card }はもう出せません。
turn-you-left = このゲームから退出したため、ボットが代わりにカードを出します。
turn-not-yet = まだあなたの番ではありません。今は{ $name }の番です。
hint-ask = ヒント
hint-thinking = 考え中…
hint-busy = 上級ボットはほかの計算をしています。再試行中…
hint-offline = 接続が切れています。つながりしだいヒントを表示します。
hint-play = 上級ボットなら{ $card }を出します。
hint-pass = 上級ボットならパスします。
hint-discard = 上級ボットなら{ $card }を伏せます。
hint-two = { $first }と{ $second }は、同じくらい良い手です。
hint-two-discards = { $first }と{ $second }は、どちらを伏せても同じくらい良い手です。
hint-card-or-pass = { $card }とパスは、同じくらい良い手です。
hint-many = 印の付いた{ $count }通りは、どれも同じくらい良い手です。
hint-figures = 数値
hint-best = 最善
hint-equal = 互角
hint-is-best = ヒントでは最善
hint-is-equal = ヒントでは互角
hint-dialog = ヒントの数値
hint-options = 選べる手
hint-move = 手
hint-average = 平均得点
hint-error = 誤差
hint-about = 上級ボットが予想する、このラウンドのあなたの得点です。ほかの人の手札は見ていません。
hint-close = 閉じる
seat-options-title = 席を外すとき
seat-auto = おまかせ
seat-auto-off = オフ
seat-auto-passes = パスのみ
seat-auto-forced = 一択の手
seat-auto-note = 「一択の手」とは、ほかに選べる手がないときの手です。おまかせの手か自分で選んだ手かは、ほかの人にもわかります。
seat-auto-tells = そのため、どのパスが本当に出せないパスだったかも知られます。
seat-auto-discards = 「一択の手」や予約では、伏せるカードが自動で選ばれることはありません。
seat-auto-all = すべておまかせ
seat-auto-warning = 自分での操作に戻すまで、出すカードはすべてボットが選びます。ほかに操作する人がいなければ、すぐにゲームの最後まで進みます。
seat-at-stake = あなたはチップを最大{ $hold }枚賭けています。
seat-queue-note = あなたの番になると、予約したカードのうち最初に出せるものを自動で出します。
seat-queue-clear = 予約をすべて消す
seat-time-off = お休み
result-target-low = 誰かが{ NUMBER($target, signDisplay: "exceptZero") }点まで下がった時点で、合計がいちばん高い人の勝ちです。
result-target-high = 誰かが{ NUMBER($target, signDisplay: "exceptZero") }点に達した時点で、合計がいちばん高い人の勝ちです。
result-nearest = いちばん近いのは{ $names }（{ NUMBER($total, signDisplay: "exceptZero") }点）です。
result-unreached = { $rounds }ラウンドで誰も{ NUMBER($target, signDisplay: "exceptZero") }点に達しなかったため、そこでゲーム終了となりました。
result-fell =
    { $who ->
        [you] あなたが{ NUMBER($total, signDisplay: "exceptZero") }点まで下がりました（{ NUMBER($target, signDisplay: "exceptZero") }点でゲーム終了）。
        [among] { $names }が{ NUMBER($total, signDisplay: "exceptZero") }点まで下がりました（{ NUMBER($target, signDisplay: "exceptZero") }点でゲーム終了）。
       *[other] { $names }が{ NUMBER($total, signDisplay: "exceptZero") }点まで下がりました（{ NUMBER($target, signDisplay: "exceptZero") }点でゲーム終了）。
    }
result-reached =
    { $who ->
        [you] あなたが{ NUMBER($total, signDisplay: "exceptZero") }点に達しました（{ NUMBER($target, signDisplay: "exceptZero") }点でゲーム終了）。
        [among] { $names }が{ NUMBER($total, signDisplay: "exceptZero") }点に達しました（{ NUMBER($target, signDisplay: "exceptZero") }点でゲーム終了）。
       *[other] { $names }が{ NUMBER($total, signDisplay: "exceptZero") }点に達しました（{ NUMBER($target, signDisplay: "exceptZero") }点でゲーム終了）。
    }
result-forfeit = 不戦敗の人は勝者になれません。
result-highest = 合計がいちばん高い人の勝ちです。
result-last-in =
    { $who ->
        [you] ほかの全員が失格になり、あなたが最後まで残りました。
       *[other] ほかの全員が失格になり、{ $name }が最後まで残りました。
    }
result-your-chips = あなたは{ NUMBER($chips, signDisplay: "exceptZero") }チップ
result-your-points = あなたは{ NUMBER($score, signDisplay: "exceptZero") }点
result-next = 次のラウンド
result-skip = 現在の場面へ
result-replay = リプレイを見る
result-since-ended = このラウンドのあと、ゲームは最後まで進みました。
result-moved-on = ゲームはラウンド{ $round }に進んでいます。
result-begun = ラウンド{ $round }が始まり、あなたの手はすでに自動で進められました。
result-turn-soon = あなたの番なので、あと{ $left }でゲームに戻ります。この結果はページに残ります。
result-turn-waits = ラウンド{ $round }であなたの番です。残り時間は{ $left }です。
result-goes-on = あなたの番に間に合うよう、自動でゲームに戻ります。
result-place-last = { $place }（最後の1人、残り{ $count }枚）
result-place-cards = { $place }（残り{ $count }枚）
result-out-first = 一番あがり
result-cards = 残り{ $count }枚
result-pips = 残り{ $count }枚、数字の合計{ $pips }
result-discards =
    { $count ->
        [0] { $place }（伏せ札なし）
       *[other] { $place }（伏せ札{ $count }枚）
    }
result-discard-pips = { $place }（伏せ札{ $count }枚、数字の合計{ $pips }）
result-shared-place = 同点{ $place }
result-paid =
    { $passes ->
        [0] 場代1点
       *[other] 場代1点＋パス{ $passes }回
    }
result-pot = ポット{ $pot }点＋ほかの人の残り{ $count }枚−（{ $paid }）
result-points = 得点
result-chips = チップ
result-player = プレイヤー
result-rating = レート{ $rating }（{ NUMBER($change, signDisplay: "exceptZero") }）
result-mark = 固定レート{ $rating }
result-round-alone = ラウンド{ $round }のみ
result-of-round = ラウンド{ $round }の結果
result-by-round = ラウンド別：{ $scores }
result-whole = ゲーム全体
result-so-far = ここまでの合計
result-standings = 順位表
result-rematch = 再戦
result-new-table = テーブル作成
result-rematch-go = 再戦へ進む
result-rematch-join = 再戦に参加
result-rematch-closed = 再戦は始まる前に中止されました。
result-rematch-missed = 再戦はあなた抜きで始まりました。
result-rematch-full = 再戦にはあなたの席がありません。
result-rematch-seated = 再戦にあなたの席があります。
result-rematch-open = 再戦の参加者を募集中です。
result-rematch-over = 再戦は終わりました。
result-rematch-left = 再戦から退出しました。
result-rematch-active = 再戦が進行中です。
result-rematch-barred = あなたはこのゲームの再戦を始められません。
result-progress = { $progress }。
result-you-quit = あなたは大会から抜けました。
result-see-or-enter = 順位表を見る・再参加する
result-see = 順位表を見る
table-next = 次のテーブルが始まりました。
table-next-going = 次のテーブルが始まりました。移動しています…
table-next-go = 次のテーブルへ
result-check-seed = シードは、テーブル作成時に公開されたコミットメントと一致します
result-check-dealer = シードから、この親が決まります
result-check-hands = シードから、このとおりの手札が配られます
result-check-stage = ステージのシードは、大会作成時に公開されたコミットメントと一致します
result-check-table = ステージのシードから、このテーブルのシードが決まります
result-check-hidden = あなたはこの大会を見られないため、誰かが参加する前にサーバーがシードを決めていたかは確認できません
result-check-none = この大会にはコミットメントがないため、誰かが参加する前にサーバーがシードを決めていたかは確認できません
result-check-later = 誰かが参加する前にサーバーがシードを決めていたかは、ステージ{ $stage }が終わるまで確認できません
rule-league-zone = このリーグの基準は{ $city }時間で、現地では{ $time }です。
rule-schedule =
    { $weeks ->
        [1] 毎週{ $days }の{ $clock }（あなたの地域の時刻）にゲームが始まります。
       *[other] { $weeks }週間ごとに、{ $days }の{ $clock }（あなたの地域の時刻）にゲームが始まります。
    }
room-waiting = あと{ $count }人待っています
room-host = ホスト
room-you = あなた
room-invited = 招待中
room-away = { $time }までお休み
room-free = 空席
room-bots-soon = あと{ $left }で、空席にボットが入ります。
room-closes-soon = 誰も席に着かなければ、あと{ $left }でテーブルを閉じます。誰かいれば、その時点で空席にボットが入ります。
room-open-until = 席がすべて埋まるとカードを配ります。テーブルは{ $time }まで開いています。
room-host-watches =
    { $who ->
        [you] あなたはこのテーブルのホストで、プレイはしません。
       *[other] { $name }はこのテーブルのホストで、プレイはしません。
    }
room-declined = { $names }は辞退しました。
room-by-name = ユーザー名で招待されましたか？
room-kept = { $names }の席を取ってあります。ご本人はログインして席に着いてください。
room-no-return = 非公開のテーブルなので、戻るにはリンクが必要です。
room-decline = 辞退
room-leave = テーブルから退出
room-without-warning = { $names }を待たずにゲームを始めます。途中からの参加はできません。
room-without = 待たずに開始
room-skill = ボットの強さ
room-start-bots = ボットを入れて開始
room-start = { $players }人で開始
room-close = テーブルを閉じる
room-close-warning = テーブルにいる全員のゲームが中止になります。
room-report = このテーブルを通報
room-bring = 友だちを誘う
room-share-title = 七並べで遊びましょう
room-link-note = リンクがあれば、誰でも登録なしで空席に着けます。
room-ask-name = お名前は？
room-save-name = 名前を保存
room-join = このテーブルに参加
room-at-stake = ゲーム用のチップを最大{ $hold }枚賭けることになります。
room-barred = ホストから招待された場合にだけ参加できます。
room-reserved = 残りの席は、招待された人のために取ってあります。
room-invite-label = ユーザー名で席を取っておく
room-invite = 招待
room-invite-unknown = そのユーザー名の人はほかにいないか、あなたからは招待できません。
room-invite-seated = その人の席はすでにあります。
room-invite-full = 空席はすべて取り置き中です。先に招待をどれか取り消してください。
room-invite-done = @{ $username }の席を取りました。
room-withdraw = 取消
room-remove = 除外
room-withdraw-name = { $name }の招待を取消
room-remove-name = { $name }を除外
room-remove-warning = { $name }は、あなたが招待しないかぎり参加できなくなります。
room-rated = ゲストやボットが入らなければ、レート戦になります。
room-rated-bots = 今のところレート戦です。
room-unrated =
    { $reason ->
        [chosen] ホストの設定により、レート戦にはなりません。
        [private] 非公開のため、レート戦にはなりません。
        [preset] ホストが手札を指定したため、レート戦にはなりません。
        [bots] ボットがいるため、レート戦にはなりません。
        [guests] ゲストがいるため、レート戦にはなりません。
        [mixed] 人とボットアカウントの両方がいるため、レート戦にはなりません。
        [same_owner] 所有者が同じボットが2体いるため、レート戦にはなりません。
        [pair_limit] 同じ相手とのレート戦が今日の上限に達した2人がいるため、レート戦にはなりません。
       *[other] レート戦にはなりません。
    }
room-unrated-guest = 今はレート戦ですが、ゲストのあなたが入るとレート戦ではなくなります。
room-unrated-bots = 今はボットアカウント同士のレート戦ですが、あなたが入るとレート戦ではなくなります。
room-unrated-pair = 今はレート戦ですが、あなたと{ $name }のレート戦は今日の上限に達しているため、あなたが入るとレート戦ではなくなります。

## Accounts, forms and refusals

page-description = トランプの七並べを、ボットや友だちと遊べます。登録は不要です。
nav-main = メインメニュー
nav-games = マイゲーム
nav-lobby = ロビー
nav-leaderboard = ランキング
nav-help = 遊び方
nav-account = アカウント
nav-sign-in = ログイン
page-needs-script = テーブルの表示にはJavaScriptが必要です。
page-api-instead = APIなら不要です。
page-language = 言語
page-language-later = 次にページを開いたときに言語が切り替わります。
page-language-blocked = ブラウザがこのサイトのCookieをブロックしているため、言語を変更できません。
nav-waiting = { $count }件があなたを待っています
page-signed-out = ログアウトされました。
page-not-done = ログアウトされていたため、実行できませんでした。
page-offline = 再接続中…
page-move-unsent = あなたの手はまだ送信されていません。つながりしだい送信します。
page-to-start = トップに戻る
page-missing = ページが見つかりません
page-missing-why = このアドレスにページはありません。
page-reconnecting = 再接続中
page-unreachable = サーバーに接続できません。つながりしだいこのページを読み込みます。
page-failed = 表示できません
page-own-data = データのダウンロード・削除
format-days = { $count }日
format-hours = { $count }時間
format-minutes = { $count }分
format-seconds = { $count }秒
format-place = { $place }位
form-name = お名前
form-name-hint = テーブルのほかの人に表示される名前です。
form-cancel = キャンセル
form-copy = コピー
form-copied = コピーしました。
form-copy-by-hand = 選択してありますので、そこからコピーしてください。
form-required = 入力してください。
form-choose = どれか1つ選んでください。
form-invalid = 入力した内容を確かめてください。
form-range = { $min }〜{ $max }の整数を入力してください。
form-minimum = { $min }以上の整数を入力してください。
form-more = もっと見る
form-invite-link = 招待リンク
form-invite-qr = 招待リンクのQRコード
form-invite-local = このアドレスは、このパソコンでしか使えません。離れた友だちを誘うには、相手からも接続できるアドレスでテーブルを開いてください。
form-invite-share = リンクを共有
form-username-hint = 半角の英数字、_、- で3〜24文字。
form-password-hint = 8文字以上。
form-with-hint = 各自のページに表示されるユーザー名を、8人まで入力できます。
error-username = 半角の英数字、_、- で3〜24文字にしてください。guest- や deleted- で始まる名前は使えません。
error-password = 8〜256文字にしてください。
error-email = アドレスを確かめてください。name@example.com のような形で入力します。
error-display-name = 名前は改行なしの40文字以内にしてください。空白や見えない文字だけの名前は使えません。
error-name = 名前は改行なしの80文字以内にしてください。空白や見えない文字だけの名前は使えません。
error-invite = 自分以外の人のユーザー名を、空席の数まで入力してください。
error-target = 点数は1,000以下の整数にしてください。
error-starts-at = 1年以内の日時を選ぶか、空欄にしてください。
error-stages = すでに始まった回数以上で、520以下の数にしてください。
error-days = 曜日を1つ以上選んでください。
error-time = 時刻を選んでください。
error-time-zone = サーバーがそのタイムゾーンに対応していません。近くの都市を選んでください。
error-organiser = その人には引き継げません。参加中のほかの人を選んでください。
error-reason = 問題の内容を1,000文字以内で書いてください。
error-away-until = お休みは14日以内にしてください。
error-redirect-uris = アドレスは10件までです。https://、このパソコン宛ての http://、またはドットを含むスキームを使ってください。
error-redirect-uri = アプリが自分のものではないアドレスへの移動を求めたため、何も渡していません。
error-url = https:// または http:// で始まる、公開されたアドレスを入力してください。
error-field = その内容はここでは使えません。
error-moved-on = ゲームが先に進んでいたため、その手は反映されませんでした。
error-username-taken = そのユーザー名はすでに使われています。別の名前にしてください。
error-credentials = ユーザー名とパスワードが合っていません。
error-registered = 別のタブなどで、すでに登録が済んでいます。何も変更していません。
error-signed-out = ログアウトしています。続けるにはログインしてください。
error-chips = 使えるチップが足りないため、このテーブルには参加できません。
error-top-up = チップを補充できるのは、残高が少ないときに1日1回だけです。
error-signup-closed = このサーバーの登録コードか、有効な招待リンクが必要です。
error-not-found = すでになくなっています。
error-seated = このテーブルには、すでにあなたの席があります。
error-not-seated = あなたはもうこのゲームに参加していません。
error-not-host = この操作はホストだけができます。
error-few-players = 人数が足りません。もう少し待つか、ボットを入れて始めてください。
error-reserved = 参加できる枠がありません。残りがほかの人の分か、あなたが除外されています。
error-tournament-closed = この大会は満員か、最終ステージが始まっているか、すでに終わっています。
error-stage-in-play = このステージには、まだ進行中のゲームがあります。
error-not-waiting = このテーブルの募集は終わりました。
error-game-over = ゲームが終わっているため、実行できませんでした。
error-not-in-hand = そのカードはもう手札にありません。
error-not-playable = そのカードは出せません。
error-must-play = 出せるカードがあるため、パスはできません。
error-no-discard = 出せるカードがあるため、伏せることはできません。
error-must-discard = このゲームにパスはありません。伏せるカードを選んでください。
error-not-finished = プレイが終わってから見られます。
error-not-practice = ヒントは、相手がボットだけのゲームで使えます。
error-scope = このアカウントではその操作はできません。ゲストの方は先に登録してください。
error-no-email = このサーバーはメールを送信しません。
error-suspended = このアカウントは利用停止中です。
error-joined = その人はすでに参加しています。
error-season-running = 次のシーズンは、今のシーズンが終わってから始められます。
error-season-started = 次のシーズンはすでに始まっています。
error-season-over = 大会またはシーズンが終わっているため、実行できませんでした。
error-seasons = このリーグはシーズン数の上限に達しました。新しいリーグを作ってください。
error-invitations = ユーザー名ではこれ以上招待できません。代わりにリンクを送ってください。
error-few-entrants = 欠席しない参加者が2人以上必要です。
error-removals = この大会では、これ以上参加者を除外できません。
error-limit =
    { $reason ->
        [games] 終わっていないゲームの数が上限（{ $limit }件）に達しています。
        [invitations] 同じ人への返事待ちの招待が上限（{ $limit }件）に達しています。
        [people_at_table] テーブルの人数が上限（{ $limit }人）に達しています。
        [tournaments_entered] 参加中の大会の数が上限（{ $limit }件）に達しています。
        [tournaments_run] 主催中の大会の数が上限（{ $limit }件）に達しています。
        [tokens] トークンの数が上限（{ $limit }個）に達しています。
        [webhooks] Webhookと通知先の端末の数が上限（{ $limit }件）に達しています。
        [pings] 送信待ちのテストが上限（{ $limit }件）に達しています。
        [bot_accounts] ボットアカウントの数が上限（{ $limit }個）に達しています。
        [apps] アプリの数が上限（{ $limit }個）に達しています。
        [grants] 連携アプリの数が上限（{ $limit }個）に達しています。
        [app_users] このアプリの利用者数が上限（{ $limit }人）に達しています。
        [blocks] ブロックした人数が上限（{ $limit }人）に達しています。
        [reports] 1日の通報の数が上限（{ $limit }件）に達しています。
       *[other] 上限に達しています。
    }
error-days-off = お休みが{ $needed }日分必要ですが、残りは{ $left }日です。
error-confirmations = 確認メールの依頼が1日で{ $limit }通になりました。明日もう一度お試しください。
error-address-shared = このアドレスは、すでに{ $limit }個のアカウントで使われています。どれかから削除するか、別のアドレスを使ってください。
error-too-fast = 試した回数が多すぎます。{ $wait }お待ちください。
error-no-answer = サーバーに接続できず、実行されなかった可能性があります。もう一度お試しください。
error-busy = サーバーが混み合っていて、実行されなかった可能性があります。もう一度お試しください。
error-not-invitable = あなたから{ $username }を招待することはできません。
error-unknown-user = { $username }というユーザー名の人はいません。
error-refused = サーバーが受け付けませんでした（{ $code }）。
error-note = 理由：{ $note }
error-unexpected = ブラウザで問題が起きました。もう一度お試しください。
error-unsent = ログアウトされていたため、送信できませんでした。
error-move-unsent = ログアウトされていたため、あなたの手を送信できませんでした。
error-download-cut = ダウンロードが途切れたため、何も保存されていません。もう一度お試しください。
error-download-busy = サーバーが混み合っているか接続できないため、何も保存されていません。もう一度お試しください。
sign-in-action = ログイン
sign-up-action = 新規登録
sign-in-anyway = このままログイン
sign-up-anyway = このまま登録
sign-why = アカウントがあれば、どの端末でも続きを遊べて、ユーザー名で招待してもらえます。
sign-guest-email = 今はゲストとして遊んでいます。メールアドレスを使えば、このゲストのゲームに戻れます。
sign-guest-keeps = ゲームとチップはそのまま引き継がれ、どの端末からでも使えます。
sign-guest-leaves = 今はゲストとして遊んでいます。ログインするとゲストのゲームから離れますが、新規登録なら引き継げます。
sign-username = ユーザー名
sign-password = パスワード
sign-no-password = Sevensにメールアドレスを設定していれば、パスワードは不要です。
email-me-link = メールでリンクを受け取る
sign-up-done = 登録しました
sign-in-case = パスワードを忘れたときのために
email-title = メール
form-go-on = 次へ
sign-forgot = パスワードを忘れましたか？
sign-use-code = 復旧コードを使う
sign-was-guest = ゲストで遊んでいた方：{ $link }
sign-have-account = アカウントをお持ちの方：{ $link }
sign-new-here = はじめての方：{ $link }
sign-in-as = { $name }としてログインしています。
sign-replaces = この端末では{ $old }からログアウトします。ゲーム、チップ、レートはそのアカウントに残り、{ $username }には引き継がれません。
sign-private = このサーバーは非公開です。登録コードを入力するか、友だちからの招待リンクを貼り付けてください。
sign-code-label = 登録コードまたは招待リンク
sign-others-out = ほかの端末はログアウトされます。
sign-guest-empty = ゲストの方は空欄にしてください。
sign-code-wrong = そのコードは使えません。コードを作り直したりパスワードを変更したりすると、古いコードは無効になります。
sign-code-of-guest = ゲストのコードなので、パスワードは空欄にしてください。
account-code = 復旧コード
account-new-password = 新しいパスワード
sign-link-instead = 代わりにメールでリンクを受け取る
sign-lost-phone = スマホをなくした場合は、あとで「アカウント」からその端末をログアウトさせてください。コードがないときは、サーバーの管理者にパスワードを再設定してもらえます。
sign-suspended = ログインできません
sign-suspended-help = 利用停止は、サーバーの管理者が解除できます。停止中でも、データのダウンロードと削除はできます。
account-delete = アカウントを削除
account-delete-suspended = 元には戻せません。{ $username }は、チップ、レート、トークン、Webhook、アプリ、ボットとともに削除されます。
account-delete-warning = 元には戻せません。{ $username }は、{ $count }枚のチップ、レート、トークン、Webhook、アプリ、ボットとともに削除されます。
account-chips = { $count }チップ
account-invite-as = 友だちは、ユーザー名{ $username }であなたを招待できます。{ $link }
account-stats = 自分の成績を見る
account-title = アカウント
account-sign-out = ログアウト
account-others = ほかの端末をログアウト
account-others-warning = ほかのスマホやパソコンはすべてログアウトされ、通知も届かなくなります。
account-others-confirm = ログアウトさせる
account-others-done = ほかの端末をログアウトさせました。
account-not-deleted = ログアウトされていたため、アカウントは削除されていません。削除するにはログインしてください。
account-at-table = テーブルでの名前
account-save-name = 名前を保存
account-name-saved = 名前を保存しました。
account-guest = ゲストとして利用中
account-guest-advice = パスワードがありません。ゲームをなくさないよう、登録するか復旧コードを控えておいてください。
account-guest-has-email = パスワードがありません。ゲームに戻るときはメールアドレスを使います。
account-guest-no-email = パスワードがありません。ゲームをなくさないよう、メールアドレスを確認するか、登録するか、復旧コードを控えておいてください。
sign-in-account = アカウントにログイン
account-ledger = チップの増減を見る
alerts-title = 通知
alerts-be-told = 自分の番を通知で受け取る
account-developer = 開発者向け
account-developer-about = トークン、Webhook、ボット、アプリ
app-list = 連携アプリ
account-apps-about = 代わりに操作できるアプリを見る
away-title = お休み
account-blocked = ブロック中
account-leave-games = 終わっていないゲーム{ $count }件から退出します。
account-leave-any = 終わっていないゲームがあれば、すべて退出します。
account-bots-play-on = 続きはボットがプレイします。あなたが作った募集中のテーブルは、クイック対戦を除いて閉じられます。
account-keep-by-email = 「アカウント」でメールアドレスを確認して残すこともできます。
account-keep-refused = { $email }へのメールが届かなかったため、このアドレスでは戻れません。「アカウント」で直してください。
account-keep-by-link = { $email }に送ったリンクをタップして残すこともできます。
account-back-by-email = ゲームはそのまま続きます。戻るときは、{ $email }でログイン用のリンクを受け取ってください。
account-back-by-code = ゲストにはパスワードがありません。ゲームは続きますが、復旧コードでしか戻れません。
account-back-by-token = ゲストにはパスワードがありません。ゲームは続きますが、個人用トークンかアプリからしか操作できません。
account-guest-loses = ゲストはログインし直せないため、履歴と{ $count }枚のチップが失われます。残したい場合は、代わりに登録してください。
account-leave-tournaments = 参加中の大会からも抜けます。あなたの進行が必要な大会は終了します。
account-unless-token = 個人用トークンやアプリが代わりにプレイしている場合は、これらは起こりません。
account-tokens-ended = トークン、連携アプリ、アプリのシークレットは無効になり、チャットとWebhookへの通知はオフになりました。
account-tokens-hint = パスワードを変更すると、個人用トークン、連携アプリ、ボットのトークン、アプリのシークレットも無効になり、チャットとWebhookへの通知はオフになります。残すのは、ほかの人にアカウントを使われていない場合だけにしてください。
account-keep-tokens = トークン、アプリ、通知を残す
account-data = あなたのデータ
account-data-about = このサーバーにあるあなたの情報すべてを、JSON LinesファイルのZIPで受け取れます。
account-download = 全データをダウンロード
account-downloading = ダウンロード中…
account-downloaded = すべて受け取りました。ダウンロード先の sevens-export.zip をご覧ください。
account-download-busy = まだダウンロード中です。今アカウントを削除すると中断されます。
account-deleted = アカウントを削除しました。
account-after-deletion = 終わったゲームは残りますが、あなたの名前と、テーブルや大会に付けた名前は消えます。控えが必要なら、キャンセルして先に「{ $button }」を選んでください。
account-changed = パスワードを変更しました。ほかの端末はログアウトされました。
account-changed-code = パスワードを変更しました。ほかの端末はログアウトされ、復旧コードは無効になりました。
account-notices-again = 通知をオンに戻す
account-notices-link = { $link }
account-password-hint = ほかの端末はログアウトされ、復旧コードも無効になります。
account-change-password = パスワードを変更
account-old-password = 現在のパスワード
account-code-use =
    { $who ->
        [guest] 復旧コードがあれば、別の端末からでも、この端末をなくしても、ゲームとチップを取り戻せます。
       *[user] 復旧コードがあれば、パスワードを忘れてもログインできます。
    }
account-code-held =
    { $who ->
        [guest] 復旧コードは作成済みです。別の端末からでも、この端末をなくしても、ゲームとチップを取り戻せます。
       *[user] 復旧コードは作成済みです。パスワードを忘れてもログインできます。
    }
account-code-make = 復旧コードを作る
account-code-replace = コードを作り直す
account-code-warning = 今のコードは使えなくなります。
account-code-confirm = 作り直す
account-code-yours = あなたの復旧コード
account-code-keep = 表示されるのは今だけです。ログインのページで使います。この端末以外の場所に控えて、誰にも見せないでください。コードを知っている人は、あなたとしてログインできてしまいます。
account-your-password = あなたのパスワード
away-impatient = 以下のゲームや大会は、お休み中も進みます。
away-bot-moves = 時間切れになると、ボットが代わりにプレイします。
away-impatient-list = お休み中も進むもの
away-tournament = 大会：1ゲームを通してプレイしないと棄権扱い
away-back = お休みを終える
away-take = お休みを取る
away-for = お休みの日数
away-turn = 1手{ $time }
away-until = { $until }までお休みです。お休みありのテーブルでは、持ち時間が止まっています。
away-about = お休みありのテーブルでは、お休みの間は持ち時間が止まり、戻るとそこから再開します。お休み中もプレイはできます。年30日のうち、残りは{ $count }日です。1日に満たない分も1日と数えます。
report-block = ブロック
report-block-warning = この人は、あなたの募集中のテーブルと開始前の大会から除外されます。あなたやあなたのボットの招待、あなたのテーブルへの参加、あなたとの再戦ができなくなり、クイック対戦でも同席しません。進行中のゲームは続きます。理由は相手に伝わりません。
report-unblock = ブロック解除
report-nobody = 誰もいません。ブロックや通報をするには、その人の名前をタップしてください。
report-action = 通報
report-question = どのような問題ですか？
report-hint = 内容を見るのは、サーバーの管理者だけです。
report-send = 通報を送る
report-sent = 通報しました。ありがとうございます。
report-unblock-user = { $username }のブロック解除
email-send-link = リンクを受け取る
email-what-happens = リンク付きのメールが届くので、タップしてください。アドレスがほかのプレイヤーに見えることはありません。
email-password = Sevensのパスワード
email-address = メールアドレス
email-change = アドレスを変更
email-change-warning = 今のアドレスはすぐに使えなくなります。新しいアドレスは間違えないように入力してください。
email-new-address = 新しいメールアドレス
email-resend = もう一度送る
email-remove = アドレスを削除
email-remove-guest = 復旧コードのないゲストなので、この端末をなくすとゲームに戻れなくなるおそれがあります。
email-notices = メールでの通知
email-remove-warning = { $email }には通知が届かなくなり、このアドレスでのログインもできなくなります。
email-why-guest = メールアドレスを設定すると、自分の番の通知が届き、どの端末からでもゲームに戻れます。
email-why-user = メールアドレスを設定すると、自分の番の通知が届き、パスワードを忘れてもログインできます。
email-open-mail = Sevensからのメールを開いて、中のリンクをタップしてください。
email-other-device = 別の端末でログインするには、その端末で「メールでリンクを受け取る」を選んでください。
email-refused-help = メールサービスから、その宛先は存在しないと返答がありました。アドレスが違う場合は変更してください。今は受信できる場合は、確認メールをもう一度送り、中のリンクをタップしてください。
email-resent = メールをもう一度送りました。
email-waiting = { $email }は確認待ちです。
email-confirmed = { $email }は確認済みです。
email-refused = { $email }へのメールが届かなかったため、通知は送られません。
email-if-none = 数分たっても届かないときは、アドレスのつづりと迷惑メールフォルダを確かめてください。このメールは1時間に数通までしか送れません。
email-intruder = このアカウントのメールアドレスは{ $email }です。あなたのものでなければ、すぐに「アカウント」で削除してください。そのメールを読める人は、あなたとしてログインできてしまいます。
email-your-game = あなたのゲームですか？ログインするとプレイできます。
email-your-tournament = この大会に参加していますか？ログインするとプレイできます。
email-landing = メールでのログイン
email-no-code = このページは、メールから開いたときだけ使えます。Sevensからのメールに戻って、もう一度リンクをタップしてください。
email-look = メールをご確認ください。
email-link-sent = { $email }がアカウントの確認済みアドレスであれば、メールが届きます。15分以内に中のリンクをタップしてください。
email-confirm-title = メールアドレスの確認
email-confirm-tap = Sevensからのメールを受け取るには、ボタンをタップしてください。
email-confirm = アドレスを確認する
email-confirm-ignore = Sevensにアドレスを入力した覚えがなければ、このページを閉じてください。
email-confirm-done = アドレスを確認しました
email-confirm-effect = これで、自分の番の通知やログイン用のリンクをSevensから受け取れます。
email-close-page = このページは閉じてかまいません。
email-to-games = マイゲームへ
email-sign-in = メールでログイン
email-all-well = 問題ありません
email-link-dead = このリンクはもう使えません
email-confirm-dead = リンクは3日以内に1回だけ使えます。すでに使ったのであれば、問題ありません。
email-confirm-again = まだの場合は、ふだん遊ぶ端末で「アカウント」を開き、「もう一度送る」を選んでください。
email-to-account = アカウントを開く
email-already = { $email }は確認済みです。ほかに必要な操作はありません。
email-no-password = パスワードは不要です。忘れてしまった場合は、リンクから新しく設定できます。
email-use-password = パスワードを使う
email-link-title = Sevensにログイン
email-link-tap = ボタンをタップすると、あなたのゲームに進みます。
email-link-guest = ゲスト用のリンクなので、パスワードは不要です。上の「ログイン」をタップしてください。
email-choose-password = 新しいパスワードを設定
email-save-password = 保存してログイン
email-password-changed = パスワードを変更しました。これまでの復旧コードは無効になりました。
email-link-once = リンクは15分以内に1回だけ使えます。
email-link-another = 新しいリンクを受け取れます。
email-replaces-guest = 今はゲストの{ $name }として遊んでいます。このリンクを使うと、そのゲストからはログアウトします。
email-already-in = すでに{ $name }としてログインしています。
email-now-in = 今は{ $name }としてログインしています。
email-stop-title = Sevensからのメールを停止
email-stop-effect = 自分の番、招待、結果についてのメールが届かなくなります。
email-stop = メールを停止する
email-stopped = メールを停止しました
email-stopped-games = ゲームはそのまま続き、メールでのログインも引き続き使えます。
email-stopped-undo = また受け取りたくなったら、「通知」でメールをオンにしてください。
email-stop-dead = このリンクは使えません
email-stop-failed = メールを停止できませんでした。「通知」からオフにできます。
email-to-notices = 「通知」を開く
alerts-chat-at = { $service }（{ $host }）
alerts-some-off = { $count }件のアドレスへの通知がオフです。下でオンにできます。
alerts-about = Sevensを閉じている間も、自分の番、招待、結果をお知らせします。30秒以内にプレイした番は通知しません。
alerts-by-email = メールで
alerts-on-device = この端末で
alerts-in-chat = チャットで
alerts-where = 通知の送り先
alerts-nowhere = まだありません。
alerts-this-device = この端末
alerts-other-device = ほかの端末
alerts-on = オン
alerts-off = オフです。
alerts-why-off = パスワードが変更されたか、送信の失敗が続いたか、アドレスがなくなっています。自分で追加した送り先の場合だけ、オンにしてください。
alerts-turn-on = オンにする
alerts-remove = 削除
alerts-remove-warning = ここには通知が届かなくなります。
alerts-service = サービス
alerts-address = アドレス
alerts-address-hint = ntfyでは、ntfy.sh/your-secret-word のような推測されにくいトピックを入力します。SlackやDiscordでは、チャンネルのIncoming Webhookを入力します。投稿にはプレイヤーの名前が入るので、友だちと同じチャンネルを使えます。同じアドレスをもう一度追加すると上書きされます。
alerts-add = アドレスを追加
alerts-back = 戻る
alerts-insecure = このサイトは暗号化されていないHTTP接続のため、ブラウザの通知は使えません。
alerts-iphone = iPhoneやiPadで通知を受け取るには、Sevensをホーム画面に置く必要があります。「共有」、「ホーム画面に追加」の順にタップしてください。最初はログアウトした状態で開くので、パスワードか復旧コードをご用意ください。
alerts-unsupported = このブラウザでは通知を表示できません。
alerts-blocked = このサイトからの通知はブロックされています。ブラウザのサイト設定で許可できます。
alerts-not-allowed = 許可するまで、通知はオフのままです。
alerts-no-service = ブラウザがプッシュ通知のサービスに接続できませんでした。
alerts-switch = この端末への通知
alerts-way-back = ゲームに戻れるようにしましょう
alerts-close = 閉じる
alerts-close-offer = 閉じる：{ $title }
alerts-chat-too = ntfy、Slack、Discordの{ $link }こともできます。
alerts-chat-only = ntfy、Slack、Discordの{ $link }ことができます。
alerts-chat-link = チャットで通知を受け取る
alerts-email-me = メールで受け取る
alerts-other-ways = ほかの通知方法を見る
alerts-use-email = メールアドレスを使う
alerts-test = テスト送信
alerts-test-sending = テストを送信中…
alerts-test-waiting = テストはまだ送信待ちです。
alerts-test-accepted = テストが受け付けられました。まもなく届くはずです。
alerts-test-failed = アドレスに接続できず、テストに失敗しました。
alerts-test-refused = テストが拒否されました（ステータス{ $status }）。アドレスを確かめてください。
app-question = 「{ $app }」に、あなたの代わりの操作を許可しますか？
app-intro = このアプリの作者は@{ $username }です。許可すると、次のことができるようになります：
app-intro-built-in = このアプリはこのサーバーの一部です。許可すると、次のことができるようになります：
app-may-read = あなたのゲーム（非公開を含む）、手札、チップを見る
app-may-play = ゲームや大会の作成・参加・退出をし、あなたのカードを出す
app-may-stake = あなたのチップを賭ける、補充する
app-may-notify = あなたのゲームの通知を、アプリが選んだアドレスに送らせる
app-limits = パスワードはアプリに見えません。許可は1年間有効で、「アカウント」からいつでも解除できます。
app-as-guest = ゲストとして続ける
app-switch = 別のアカウントを使う
app-allow = 許可
app-you-guest = ゲストの{ $name }として利用しています。
app-you-user = { $name }（@{ $username }）として利用しています。
app-made-by = 作者：@{ $username }
app-built-in = このサーバーの一部
app-until = { $date }まで
app-none = 操作を許可しているアプリはありません。
app-by-code = コードでアプリを連携
app-revoke = 解除
app-revoke-named = { $app }の連携を解除
app-revoke-warning = { $app }は、あなたのゲームを見ることも、代わりに操作することもできなくなります。
app-unknown = 開いたリンクが指すアプリは、このサーバーにはありません。
app-bad-address = アプリが指定した移動先は、正しいアドレスではありません。
app-allow-title = { $app }を許可しますか？
app-sent-to = このあと{ $place }に移動します。
app-check-code = 自分でアプリを操作し、アプリに{ $code }と表示されている場合だけ、許可してください。
app-connect = アプリを連携
app-who = はじめに、どなたか教えてください
app-code = アプリに表示されているコード
app-code-wrong = コードが違うか、使用済みか、発行から10分を過ぎています。アプリで新しいコードを出してください。
app-connected = 連携しました
app-not-connected = 連携していません
app-go-back = このページを閉じて、アプリに戻ってかまいません。

## Finding games, history and help

## The front page

home-title = 七並べ
home-pitch = 7から順に並べ、相手のカードを止めて、一番にあがりましょう。
home-play = ボットと遊ぶ
home-terms = 登録は不要です。ボット3体と1ラウンド遊びます（非公開、レート対象外）。
home-game = 遊ぶゲームは「{ $game }」です。
home-resume = 続きを遊ぶ
home-leagues = あなたのリーグ
home-new = テーブル作成
home-new-text = ゲームを選んで、友だちにリンクを送ります。
home-weekly = 毎週のゲーム
home-weekly-text = 曜日と時刻を決めれば、あとは自動で進みます。
home-lobby = ゲームを探す
home-lobby-text = クイック対戦、募集中のテーブルへの参加、観戦ができます。
home-tournaments = 大会
home-tournaments-text = 一晩の大会もシーズン戦も、主催・参加できます。
home-help = 遊び方
home-help-text = 1分で覚えられます。
home-footer = チップはゲーム用で、本物のお金ではありません。開発者の方は、{ $api }で自分のボットやアプリを作れます。
home-api = API

## Settings that several forms share. A menu's options must fit a phone: about 14 letters.

setting-help = 遊び方
setting-game = ゲーム
setting-aces = Aの位置
setting-ace-high = Kの上
setting-ace-low = 2の下
setting-opening = 最初の人
setting-dealers-left = 親の左隣
setting-scoring = 得点の計算
setting-pot = ポット
setting-cards = 残り枚数
setting-pips = 数字の合計
setting-places = 順位
setting-passing = パス
setting-when-stuck = 出せない時だけ
setting-passes = { $passes }回超で失格
setting-discard = なし（伏せる）
setting-pass-count = 1ラウンドのパス回数
setting-wrap = AとKをつなぐ
setting-wrap-none = つながない
setting-wrap-link = AKリンク
setting-wrap-tunnel = トンネル
setting-wrap-hint =
    { $wrap ->
        [link] 列の片側がそろうと、もう片側は両端から出せます。
        [tunnel] 列の片側がそろうと、もう片側は7から遠い端からしか出せません。
       *[none] 列は7から外側へだけ伸びます。
    }
setting-wrap-ace = Aの位置が「2の下」のときだけ選べます。
setting-players = 人数
setting-easy = 初級
setting-normal = 中級
setting-expert = 上級
setting-private = 招待した人だけ
setting-public = 誰でも
setting-turn = 1手の持ち時間
setting-too-few-chips = 使えるチップが足りないため、チップは賭けません。
setting-no-stake = チップは賭けません。
setting-stake = 1点につきゲーム用のチップ{ $stake }枚を賭けます。負けても最大{ $most }枚です。

## The form for a new table

new-title = テーブル作成
new-submit = テーブルを作る
new-bots = うちボット
new-skill = ボットの強さ
new-more = 詳しい設定
new-who = 参加する人
new-name = テーブル名
new-optional = 省略可
new-part = あなたの役割
new-plays = プレイする
new-hosts = ホストのみ
new-fill = 空席にボットを入れる
new-never = 入れない
new-after = { $time }後
new-fill-hint = ホストのみの場合、それまでに誰も席に着かなければテーブルを閉じます。
new-visibility = 参加・観戦できる人
new-private-hint = 非公開のテーブルなので、レート戦にはなりません。
new-public-hint = テーブルはロビーに表示され、ほかの人に見える成績にも数えられます。
new-rated = レート戦
new-if-possible = 可能ならする
new-yes = する
new-no = しない
new-rated-hint = 誰でも観戦でき、全員が登録済みならレート戦にできます。
new-invite = ユーザー名で招待
new-invite-example = hanako, taro
new-invite-hint = ユーザー名は、各自の「アカウント」ページにあります。招待用のリンクも作られます。
new-too-many = このテーブルの空席は{ $seats }席です。招待する人を減らしてください。
new-no-such-user = { $name }というユーザー名の人はいません。
new-own-name = あなたはホストなので、自分の名前は入れないでください。
new-rules = ローカルルール
new-length = 長さとチップ
new-rounds = ラウンド数
new-target = 終了する点数
new-bad-target = 点数は1〜{ $most }の整数にするか、空欄にしてください。
new-target-example = たとえば100と入力したとします。
new-target-down = このゲームでは合計点は減る一方です。誰かが{ $total }点まで下がると終了し、合計がいちばん高い人の勝ちです。
new-target-up = 誰かの合計が{ $total }点に達すると終了し、合計がいちばん高い人の勝ちです。
new-time-off = お休みの人を待つ
new-if-long = 1手が長いとき
new-time-off-hint = 待つ場合、お休み中の人の持ち時間は止まります。「長いとき」とは{ $time }以上のことです。
new-stake = 1点あたりのチップ
new-affordable = 手持ちでは1点あたり{ $most }枚まで賭けられます。
new-highest = 最大{ $most }枚です。
new-pot-only = チップを賭けられるのは、ポットで計算するときだけです。
new-own-rules = 独自のルールを選んでいます。
new-terms =
    { $visibility ->
        [public] { $rounds }ラウンドの公開ゲームです。
       *[private] { $rounds }ラウンドの非公開ゲームです。
    }
new-terms-target =
    { $visibility ->
        [public] 最大{ $rounds }ラウンドの公開ゲームです。
       *[private] 最大{ $rounds }ラウンドの非公開ゲームです。
    }

## The lobby, and invite links

lobby-title = ロビー
lobby-new = テーブル作成
lobby-tournaments = 大会
lobby-match-title = 今いる人と遊ぶ
lobby-match = クイック対戦
lobby-stake = 賭けるチップ
lobby-one-chip = 1点＝1チップ
lobby-no-chips = チップなし
lobby-terms = 1ラウンド勝負で、誰でも観戦できます。
lobby-fill = { $time }たっても空いている席には、ボットが入ります。
lobby-seated = 募集中のクイック対戦に、すでにあなたの席があります。
lobby-back = テーブルに戻る
lobby-open = 募集中のテーブル
lobby-open-none = 待っている人はいません。クイック対戦を選ぶと、テーブルを作って次の人を待ちます。
lobby-watch = 観戦する
lobby-watch-none = 進行中の公開ゲームはありません。
lobby-finished = 最近終わったゲーム
lobby-finished-none = 終わった公開ゲームはまだありません。
join-dead = この招待リンクはもう使えません
join-dead-text = ゲームがすでに始まったか、テーブルが閉じられました。
join-new = 新しいテーブルを作る
join-sign-in = 席がある方はログイン

## Lists of games

games-invited = 招待されています
games-waiting = あと{ $count }人待っています
games-your-turn = あなたの番
games-changed = 新着
games-time-left = 残り{ $time }
games-take-over = 自分で操作
news-title = 離れていた間の動き
news-dismiss = OK
games-title = マイゲーム
games-new = テーブル作成
games-current = 進行中
games-current-none = 進行中のゲームはありません。
games-loading = 読み込み中…
games-tournaments = 大会
games-hosting = ホスト中
games-ended = 終了
games-ended-label = 終わったゲーム
games-ended-none = 終わったゲームはここに残り、1手ずつ振り返れます。
games-no-match = 終わったゲームに、条件に合うものはありません。
games-signed-out = { $link }すると、アカウントのゲームを見られます。
games-sign-in = ログイン
filter-title = 絞り込み
filter-show = 表示
filter-any = すべて
filter-seats = 人数
filter-game = ゲーム
filter-standard = セブンズ
filter-scoring = 得点の計算
filter-pot = ポット
filter-cards = 枚数
filter-pips = 数字
filter-places = 順位
filter-rated = レート戦
filter-yes = はい
filter-no = いいえ
filter-from = 開始日
filter-to = 終了日
filter-download = 表計算ファイルで保存
filter-clear = すべてのゲームを表示
filter-with = 対戦相手
filter-anyone = 指定なし
filter-opponents = これまでの対戦相手

## How to play

help-title = 遊び方
help-source = { $game }のルールです。
help-deal-left = カードをすべて配ります。親の左隣の人から、好きな7を出して始めます。
help-deal = カードをすべて配ります。{ $card }を持っている人が、それを出して始めます。
help-turn = 自分の番にカードを1枚出します。出せるのは、7か、列の両端に続くカードです。
help-row =
    { $ace ->
        [low] 列はAからKまで並びます。
       *[high] 列は2から始まり、Kの次のAまで並びます。
    }
help-must-play = 出せるカードがあれば必ず出します。なければパスです。
help-first-wins = 最初に手札をなくした人が、そのラウンドの勝ちです。
help-play-on = 手札をなくしてあがった人から上の順位が決まり、残りの人で続けます。
help-narabe-deal-left = カードをすべて配り、全員が手札の7を場に並べます。親の左隣の人から始めます。
help-narabe-deal = カードをすべて配り、全員が手札の7を場に並べます。{ $card }を持っていた人から始めます。
help-narabe-turn = 自分の番に、7から外側へ続くカードを1枚出します。
help-narabe-pass = 出せるカードがあってもパスできます。ただし、1ラウンドに3回までです。
help-narabe-bust = 4回目のパスで失格です。空いている中でいちばん下の順位になり、手札はすべて場に並べます。列の途中に空きがあると、そこが埋まるまで先には出せません。
help-narabe-passes = 出せるカードがあってもパスできます。ただし、1ラウンドに{ $passes }回までです。
help-narabe-no-passes = パスを使い切ったあとにパスすると失格です。空いている中でいちばん下の順位になり、手札はすべて場に並べます。列の途中に空きがあると、そこが埋まるまで先には出せません。
help-wrap = 列が7からKまでそろうと、その列のA、次に2と、内側へ向かって出せるようになります。7からAまでそろったときも、同じようにKから出せます。
help-wrap-end =
    { $wrap ->
        [tunnel] これがトンネルです。このとき7に近い端は閉じるので、残った側は7から遠い端からしか出せません。
       *[link] 7に近い端も開いたままなので、残った側は両端から出せます。
    }
help-pai-qi-discard = 出せるカードがあれば必ず出します。なければ、手札から好きな1枚を裏向きに伏せます。パスはありません。
help-pai-qi-dead = 伏せ札は戻らないので、その列はそこで行き止まりです。何を伏せたかは、ラウンドが終わるまでほかの人にはわかりません。
help-pai-qi-end = 全員の手札がなくなるまでラウンドを続けます。減点がいちばん少ない人の勝ちで、同点なら同じ順位です。
help-pai-qi-pips = 全員が、自分の伏せ札の数字の合計だけ点を失います。Jは11、Qは12、Kは13、Aは{ $ace }と数えます。
help-pai-qi-cards = 全員が、自分の伏せ札1枚につき1点失います。
help-figure = 点線の枠が、次に出せるカードです。
help-scoring = 得点の計算
help-score-pot = 全員がポットに1点を入れ、パスするたびにもう1点入れます。勝った人はポットに加えて、ほかの人の残りの手札1枚につき1点をもらいます。
help-score-places = 自分より順位が下の人1人につき1点もらい、上の人1人につき1点失います。
help-score-cards = 勝った人以外は、残った手札1枚につき1点失います。
help-score-pips = 勝った人以外は、残った手札の数字の合計だけ点を失います。Jは11、Qは12、Kは13、Aは{ $ace }と数えます。
help-house-rules = ローカルルールで、残り枚数、数字の合計、順位による計算に変えたり、日本式の七並べにしたりできます。
help-highest = 合計がいちばん高い人が、ゲームの勝者です。
help-stake = 1点はチップ{ $stake }枚です。
help-end = { $rounds }ラウンドを終えて合計がいちばん高い人が、ゲームの勝者です。
help-end-target = 誰かの合計が{ $total }点に達するか、{ $rounds }ラウンドを終えるとゲーム終了です。合計がいちばん高い人の勝ちです。
help-tactics = 勝つコツ
help-tactics-text = 自分が端のほうのカードを持っている列は早めに伸ばし、ほかの人が待っている6・7・8は止めておきましょう。
help-narabe-tactics = パスを使って、ほかの人が待っている6や8を止めましょう。ただし、本当に出せないときのためのパスは残しておきましょう。
help-pai-qi-tactics = 減点の少ないカードを伏せましょう。その先のカードをほかの人だけが持っている列を止められれば、いちばんです。
help-time = ゆっくりどうぞ
help-turn-length = 1手の持ち時間は{ $time }です。
help-turn-days = 1手に何日もかけられるゲームもあります。
help-timeout = 時間切れになるとボットが代わりにプレイし、2回続くとおまかせに切り替わります。次に出すカードを予約しておけば、誰も待たせません。
help-keyboard = キーボードでの操作
help-keyboard-text = Tabキーや矢印キーで出せるカードを選び、Enterキーで出します。
help-games = ゲームの種類
help-local-rules = 七並べのテーブルでは、パスの回数を1〜5回から選んだり、AKリンクやトンネルでAとKをつないだりできます。
help-back = 戻る

## A player's page

player-unknown = { $name }というプレイヤーはいません。
player-since =
    { $guest ->
        [true] { $month }からゲストでプレイ
       *[false] { $month }からプレイ
    }
player-owner = { $owner }のボット
player-away = { $time }までお休み
player-rating = レート
player-early-rating = 暫定レート
player-rank = 順位
player-rated = レート戦
player-all = 全ゲーム
player-public = 公開ゲーム
player-wins = 勝利数
player-rounds = ラウンド数
player-score = 通算得点
player-not-yet = まだなし
player-plot = レートの推移：{ $first }から{ $last }
player-versus = あなたとの対戦成績
player-record = { $games }ゲームで、あなたの{ $ahead }勝{ $behind }敗{ $level }分けです。
player-see-games = そのゲームを見る
player-own-totals = この通算成績は、終わったゲームすべての集計です。ほかの人には公開ゲームの分だけが見えます。
player-totals = 通算成績は、終わった公開ゲームだけの集計です。
player-see-rule = レートの対象になるゲームについては、{ $link }をご覧ください。
player-leaderboard = ランキング
player-no-games = 公開ゲームはまだありません。

## The leaderboard

ranks-title = ランキング
ranks-bots-title = ボットのランキング
ranks-see-people = 人のランキング
ranks-see-bots = ボットのランキング
ranks-player = プレイヤー
ranks-rating = レート
ranks-rated = レート戦
ranks-rank = 順位
ranks-you = { $name }（あなた）
ranks-owner = 所有者：{ $owner }
ranks-won = 公開ゲーム{ $games }戦{ $wins }勝
ranks-new = 暫定
ranks-no-rating = あなたのレートはまだありません。
ranks-own = あなたは{ $rank }位で、レートは{ $rating }です。
ranks-unranked = あなたのレートは{ $rating }で、まだランキング圏外です。
ranks-rule = 誰でも観戦でき、全員が登録済みのゲームがレート戦になります。ボットやゲストがいるゲーム、手札指定のゲームは対象外です。
ranks-bots-rule = ここでは、誰でも観戦でき、手札指定がないゲームのうち、全席が所有者の異なるボットアカウントのものと、ボットアカウント1体がサーバーのボット3体とファンタンを4ラウンド戦うもの（1手5分以内）がレート戦になります。
ranks-method = レートは1500前後から始まり、ほかの人より上の順位で終えると上がります。レート戦を10回行い、10人の相手と対戦するまでは、一覧の最後に表示されます。
ranks-bots-method = ボットアカウントのレートは1500前後から始まり、相手より上の順位で終えると上がります。サーバーのボットとレート戦を10回行うか、レート戦を10回行って10体のボットアカウントと対戦するまでは、一覧の最後に表示されます。
ranks-marks = サーバーのボットは実力を測るための基準で、レートは変わらず、順位もつきません。
ranks-mark = サーバーのボット
ranks-nobody = レートのある人はまだいません
ranks-find = ゲームを探す
ranks-sign-up = 登録してレート戦に参加
ranks-make-bot = ボットアカウントを作る

## The ledger of chips

ledger-title = あなたのチップ
ledger-balance = 残高
ledger-held = ゲームに確保中
ledger-free = 使えるチップ
ledger-top-up = { $chips }枚まで補充
ledger-wait = 次に補充できるのは{ $time }以降です。
ledger-plot-title = ラウンドごとの残高
ledger-list = 増減の記録
ledger-list-label = チップの増減
ledger-what = 内容
ledger-chips = チップ
ledger-grant = 最初のチップ
ledger-topped-up = 補充
ledger-ante = 場代の支払い
ledger-passes = パスの支払い
ledger-cards-left = 残った手札の支払い
ledger-pot = ポットを獲得
ledger-cards-won = ほかの人の残り手札で獲得
ledger-other = その他
ledger-round = { $game }、ラウンド{ $round }
ledger-plot = 残高の推移：{ $first }チップから{ $last }チップ

## The replay

replay-title = リプレイ：{ $game }
replay-cancelled = このゲームは中止されたため、リプレイはありません。
replay-too-soon = 終わったラウンドはまだありません。ラウンドが終わると、ここでリプレイを見られます。
replay-leave = テーブルに戻る
replay-hands = 手札
replay-passes = パス{ $count }回
replay-bust = 出せるカードがなく、パスも残っていないため失格です。手札をすべて場に並べ、{ $place }位になります。
replay-dealt =
    { $who ->
        [you] あなたが配りました
       *[other] { $name }が配りました
    }
replay-dealt-sevens =
    { $who ->
        [you] あなたが配り、7が場に並びました
       *[other] { $name }が配り、7が場に並びました
    }
replay-slider = 手数
replay-rounds = ラウンド
replay-round = ラウンド{ $round }
replay-back = 前へ
replay-next = 次へ
replay-move = { $move }手目（全{ $moves }手）
replay-round-move = ラウンド{ $round }、{ $move }手目（全{ $moves }手）

## The replay's analysis. A choice is costly if another move would clearly have scored more.

review-title = もっと良い手はあった？
review-whose = 見るプレイヤー
review-everyone = 全員
review-sign-in = ログイン
review-as-guest = ゲストとして続ける
review-list = 悪手
review-next = 次の悪手
review-costliest = 最大の悪手
review-worst-all = 全員の最大悪手
review-worst-own = 自分の最大悪手
review-worst-their = この人の最大悪手
review-found =
    { $who ->
        [all]
            { $finished ->
                [true] ゲーム全体を通して、全員の中でいちばん損をした手です。
               *[false] 終わったラウンドを通して、全員の中でいちばん損をした手です。
            }
        [you]
            { $finished ->
                [true] ゲーム全体で、あなたがいちばん損をした手です。
               *[false] 終わったラウンドの中で、あなたがいちばん損をした手です。
            }
       *[other]
            { $finished ->
                [true] ゲーム全体で、{ $name }がいちばん損をした手です。
               *[false] 終わったラウンドの中で、{ $name }がいちばん損をした手です。
            }
    }
review-none =
    { $who ->
        [all]
            { $finished ->
                [true] ゲーム全体で、はっきり損をした手はありません。
               *[false] 終わったラウンドに、はっきり損をした手はありません。
            }
        [you]
            { $finished ->
                [true] ゲーム全体で、あなたが自分で選んだ手に、はっきり損をしたものはありません。
               *[false] 終わったラウンドで、あなたが自分で選んだ手に、はっきり損をしたものはありません。
            }
       *[other]
            { $finished ->
                [true] ゲーム全体で、{ $name }が選んだ手に、はっきり損をしたものはありません。
               *[false] 終わったラウンドで、{ $name }が選んだ手に、はっきり損をしたものはありません。
            }
    }
review-searching = ラウンド{ $round }を調べています…
review-move = { $move }手目
review-loading = すべての手を分析しています…
review-busy = サーバーが混み合っています。準備ができしだい分析を表示します。
review-signed-out = どの手で損をしたかを見るには、ログインするか、ゲストとして続けてください。
review-refused = 分析はありません。
review-no-choices = 出せるカードが2枚以上ある場面はありませんでした。
review-summary =
    { $costly ->
        [0] { $choices }回の選択のうち、はっきり損をした手はありません。
       *[other] { $choices }回の選択のうち、{ $costly }回ではっきり損をしました。
    }
review-better =
    { $pass ->
        [true] パスのほうが約{ $margin }良い手でした。
       *[false] { $card }のほうが約{ $margin }良い手でした。
    }
review-points = { $points }点
review-bit-better =
    { $pass ->
        [true] パスのほうが少し良い手でした。
       *[false] { $card }のほうが少し良い手でした。
    }
review-better-discard = { $card }を伏せるほうが約{ $margin }良い手でした。
review-bit-better-discard = { $card }を伏せるほうが少し良い手でした。
review-costly = 悪手：
review-fine =
    { $pass ->
        [true] 選べる手は{ $count }通りあり、明らかにこれより良い手はありませんでした。
       *[false] 出せるカードは{ $count }枚あり、明らかにこれより良いものはありませんでした。
    }
review-figures = 数値を見る
review-method = 上級ボットが、そのプレイヤーにわかる情報だけを使い、それぞれの手からラウンドの最後まで何度も試しています。
review-options = { $move }手目で選べた手
review-at-move = { $move }手目
review-average = 平均得点
review-error = 誤差
review-chosen = { $move }（選んだ手）
review-plot = 場面ごとの予想得点
review-plot-label = 全{ $moves }手の予想得点の推移、悪手は{ $costly }回
review-deal = 開始
review-legend = 悪手：最善の手からの下げ幅

## The check of a deal

fair-title = カードの配り方
fair-preset = ホストが手札を指定したため、検証するシャッフルはありません。
fair-offer = ブラウザでシャッフルを再現して、誰もカードを仕組んでいないことを確かめられます。
fair-verify = 配り方を検証
fair-right = 配り方は正しいと確認できました。
fair-right-text = サーバーは前もってシャッフルを確定しており、そのとおりにカードが配られています。
fair-wrong = 配り方が一致しません。
fair-wrong-text = サーバーが前もって示していたものと違います。
fair-unsure = 配り方の一部は確認できません。
fair-unsure-text = 確認できた範囲では正しい結果です。
fair-details = 確認した内容
fair-false = 誤り：「{ $claim }」
fair-seed = シード
fair-commitment = コミットメント
fair-tournament = 大会のコミットメント
fair-entropy = { $count }人のプレイヤーが自分の乱数を加えました。

## Tournaments and leagues

league-season = シーズン{ $season }
league-players = { $count }人
cup-entrants = 参加者{ $count }人
cup-still-in = { $count }人が参加中
cup-stayed = { $count }人が最後まで参加
league-length = 全{ $count }戦（各{ $rounds }ラウンド）
cup-length = { $count }ステージ（各{ $rounds }ラウンド）
cup-table-size = 各テーブル{ $count }人
cup-turn-time = 1手{ $duration }
cup-house-rules = ローカルルール
cup-for-bots = ボットアカウント用
cup-private = 非公開
cup-run-by = 主催：{ $name }
league-in-play = 第{ $stage }戦（全{ $stages }戦）が進行中
league-game-over = 第{ $stage }戦（全{ $stages }戦）が終了
league-starts = 第{ $stage }戦（全{ $stages }戦）は{ $time }に開始
cup-called-off = 中止
cup-won-by = 優勝：{ $winners }
cup-others = ほか{ $count }人
cup-no-winner = 優勝者なしで終了
cup-starts = { $time }に開始
cup-waiting = 主催者による開始待ち
cup-in-play = ステージ{ $stage }/{ $stages } · { $count }テーブルで進行中
cup-stage-over = ステージ{ $stage }/{ $stages }が終了
cup-stage-held = ステージ{ $stage }/{ $stages }が終了 · 次は主催者が開始
cup-end-organiser = 主催者が途中で終了しました。
cup-end-gone = 主催者がいなくなったため、続けられませんでした。
cup-end-few = 参加者が2人に満たず、続けられませんでした。
cup-end-expired = 主催者が60日間ステージを開始しませんでした。
cup-end-early = 途中で終了しました。
cup-cancelled = 最初のステージの前に、主催者が中止しました。
league-cancelled = 第1戦の前に、主催者が中止しました。
cup-removed = あなたはこの大会から除外されました。
league-removed = あなたはこのリーグから除外されました。
cup-withdrawn = あなたはこの大会で棄権扱いになりました。
cup-absent = 1ゲームを通してプレイがなかったため、あなたはこの大会で棄権扱いになりました。
league-absent = 3ゲーム続けてプレイがなかったため、あなたはこのリーグで棄権扱いになりました。
entry-barred = 再参加はできません。
league-return = 再参加すると、勝ち点はそのままで次のゲームからプレイできます。
cup-return = 再参加すると、勝ち点はそのままでステージ{ $stage }からプレイできます。
entry-return-full = 今は満員ですが、空きが出れば再参加できます。
league-return-late = 今シーズンの最終戦が始まっているため、再参加は次のシーズンからになります。
cup-return-late = 最終ステージが始まっているため、もう再参加はできません。
cup-left = この大会から抜けました。
cup-not-entered = あなたはもうこの大会に参加していません。
cup-missing-title = この大会は表示できません
cup-missing = この大会は存在しないか、あなたが参加していない非公開の大会です。
cup-missing-yours = あなたの大会であれば、この端末でログインしてください。
cup-sign-in = ログイン
cup-hidden = 非公開なので、経過は参加者だけが見られます。
cup-enter-again = 再参加
cup-see-others = ほかの大会
entry-dead-title = この招待リンクはもう使えません
entry-dead = 大会は最終ステージが始まっているか、すでに終わっています。
entry-dead-weekly = 毎週のゲームであれば、次のシーズンが始まると同じリンクがまた使えます。
entry-sign-in = 参加中の方はログイン
cup-how-to-play = 遊び方
cup-enter = 大会に参加
league-join = リーグに参加
league-join-again = 再参加
cup-leave = 大会から抜ける
league-leave = リーグから抜ける
entry-leave-warning = 今後のゲームに、あなたの席は用意されません。
entry-leave-game = 進行中のゲームは、そのゲームからも退出しないかぎり続きます。
entry-invited = 招待が届いています。
entry-decline = 辞退
entry-declined = 招待を辞退しました。
entry-entered = 参加を受け付けました。次のステージが始まると、このページからテーブルに移動します。
entry-no-more = この先のステージはないため、あなたのゲームの予定はありません。
league-closed = 今シーズンの最終戦が始まっているため、参加は次のシーズンからになります。
cup-closed = 最終ステージが始まったため、参加の受付は終了しました。
entry-bots-only = この大会はボットアカウント用です。参加はAPIから行います。
entry-full = この大会は満員です。
entry-forced = ゲームが滞らないよう、一択の手は自動で進めます。
entry-may-sit-out = 都合が悪い回は欠席できます。
entry-late = 参加すると、ステージ{ $stage }からプレイします。
entry-go-to-table = 自分のテーブルへ
cup-list-title = 大会
cup-list-yours = あなたの大会
cup-list-open = 誰でも参加できる大会
cup-list-finished = 終わった大会
cup-list-empty = 開催中の公開大会はありません。
weekly-link = 毎週のゲームを始める
cup-new = 大会作成
cup-invitations = 招待
cup-list-out = あなたが外れた大会
entry-invites-you = { $name }さんから招待が届いています。
entry-join = 参加
entry-join-named = { $name }に参加
entry-decline-named = { $name }を辞退
cup-link-title = 参加者を誘う
cup-link-note = リンクがあれば、誰でも登録なしで参加できます。
organise-title = 主催者メニュー
cup-tables = テーブル
league-games = ゲーム
cup-which = 表示するテーブル
league-which = 表示するゲーム
cup-unfinished = 進行中
cup-no-tables = 進行中のテーブルはありません。
cup-stage = ステージ{ $number }
league-game = 第{ $number }戦
cup-table = テーブル{ $number }
cup-round = ラウンド{ $round }/{ $rounds }
cup-waited = { $duration }経過
cup-missed = 時間切れ{ $count }回
standings-title = 順位表
standings-this-season = 今シーズン
standings-all-seasons = 全シーズン
standings-big = 大画面で表示
standings-download = 表計算ファイルで保存
standings-how = 勝ち点のしくみ
standings-how-points = 各ゲームで、勝った相手1人につき勝ち点2、引き分けた相手1人につき勝ち点1が入ります。
standings-how-score = 得点は、ゲームの中で取った点の合計です。勝ち点が並んだときは、得点で順位を決めます。
standings-how-missed = 途中で退出したゲームや、まったくプレイしなかったゲームでは、勝ち点は入らず、得点も増えません。
standings-all-title = 全シーズン通算の順位表
standings-empty = 参加者はまだいません。
standings-player = プレイヤー
standings-points = 勝ち点
standings-per-game = 1戦平均
standings-score = 得点
standings-rank = { $rank }位
standings-you = あなた
standings-games = { $count }戦
standings-no-games = 対戦なし
standings-own-score = 得点{ "\u00A0" }{ $score }
standings-removed = 除外
standings-withdrawn = 棄権
standings-pts = pt
standings-big-label = 順位表：順位、プレイヤー、勝ち点、得点
standings-see-all = 順位表をすべて見る
standings-back = 大会に戻る
league-past-winners = 歴代の優勝者
league-earlier = 以前のシーズンを表示
league-earlier-hidden = 以前のシーズンは、参加した人だけが見られます。
league-over = このシーズンは終了しました
league-go-to-season = シーズン{ $season }へ
league-no-next = 次のシーズンはまだ始まっていません。
cup-play-again = もう一度開催する
league-succeed = 主催者が主催を続けられなくなりました。次のシーズンを始めた人が主催者になります。
league-next-note = 次のシーズンも、メンバー、設定、リンクは同じです。勝ち点は0から始まります。
league-start-next = 次のシーズンを開始
league-link-title = このリンクを送りましょう
league-link-note = リンクがあれば、誰でも登録なしで参加できます。リンクは毎シーズン同じです。
league-next-game = 次のゲーム
league-you-away = { $time }までお休みのため、このゲームは欠席になります。
league-you-out = このゲームは欠席し、その次から戻ります。
league-you-in = 出席の予定です。ゲームが始まると、このページからテーブルに移動します。
league-sit-out = 欠席する
league-count-in = 出席する
league-calendar = カレンダーに追加
league-change-away = お休みを変更
league-overrun = それまでに今のゲームが終わらなければ、次のゲームは後の日程に延期されます。
league-playing = 出席
league-sitting-out = 欠席
league-away-until = { $time }までお休み
league-partial = ここには、順位表に載っている人だけを表示しています。
league-needs-two = ゲームには2人以上必要です。足りない回は飛ばして、リーグは続きます。
organise-settings-title = 設定と招待
organise-call-off = 開催を中止する
cup-call-off-warning = 大会そのものが中止になり、全員がプレイできなくなります。
cup-end = このステージで終了
cup-end-warning = ステージ{ $stage }が最後になります。そのゲームも成績に入ります。
organise-too-few = ステージには参加者が2人必要ですが、今は{ $count }人です。
organise-waits = 次のステージは、{ $count }テーブルの終了を待っています。誰の番かは、下の各テーブルに表示しています。
organise-start = ステージ{ $stage }を開始
organise-remove = 除外する
organise-remove-named = { $name }を除外
organise-remove-warning = { $name }（@{ $username }）の席は今後用意されず、再参加も優勝もできなくなります。ゲーム中の場合はすぐにボットと交代し、そのゲームの勝ち点は入りません。
league-start = 今すぐゲームを開始
league-start-warning = 出席する全員がすぐに席に着きます。このゲームはシーズンの成績に入ります。
league-start-replaces = 次のゲームが1時間以内に予定されている場合は、その代わりになります。そうでなければ、次のゲームも予定どおり行います。
league-call-off-warning = シーズンそのものが中止になり、全員がプレイできなくなります。
league-end = シーズンを終了
league-end-warning = 第{ $stage }戦が今シーズンの最終戦になります。そのあと、新しいシーズンを始められます。
organise-not-yours = 設定を変更できるのは主催者だけです。
organise-ended = すでに終了しているため、設定は変更できません。
organise-back = { $name }に戻る
organise-invite = 招待
organise-invite-label = ユーザー名で招待
organise-invite-hint = ユーザー名は、各自の「アカウント」ページにあります。それ以外の人はリンクから参加できます。
organise-one-name = ユーザー名は1人ずつ入力してください。
organise-no-user = { $username }というユーザー名の人はいません。
organise-unanswered = 返事待ち
organise-withdraw = 取消
organise-withdraw-named = { $name }の招待を取消
organise-heir-title = 主催をほかの人に任せる
organise-hand-over = 引き継ぐ
organise-heir = 新しい主催者
organise-heir-note = 新しい主催者が設定を管理し、次のシーズンを始めます。
organise-no-heir = ほかの人が参加すると、引き継げるようになります。
organise-heir-warning = { $name }さんが主催者になります。元に戻せるのは、その人だけです。
organise-handed-over = { $name }さんが主催者になりました。
cup-new-advice = 一晩で遊ぶなら1手1分、シーズン戦なら1手数日がおすすめです。
cup-open = 大会を作る
cup-name = 大会名
cup-stages = ステージ数
cup-stages-hint = 各ステージで、全員が1ゲームずつプレイします。
cup-advance = 2ステージ目以降の開始
cup-advance-auto = すぐに開始
cup-advance-manual = 自分で開始
cup-visibility = 参加・観戦できる人
cup-more = 詳しい設定
cup-seats = 1テーブルの人数
cup-rounds = 1ゲームのラウンド数
cup-rounds-usual = 人数と同じ
cup-pairing = 組み合わせ
cup-pairing-swiss = 順位が近い人
cup-pairing-mix = 未対戦の人
cup-pool = 参加者
cup-pool-people = 人
cup-pool-bots = ボットアカウント
cup-first-stage = 最初のステージの開始
cup-first-stage-hint = 自分で開始する場合は、空欄にしてください。
cup-spare = 余った席
cup-spare-bots = ボットを入れる
cup-spare-empty = 空席のまま
cup-spare-hint = テーブルは必ず3人以上になるよう、足りなければボットが入ります。
cup-time-off = お休みの人を待つ
cup-time-off-no = 待たない
cup-time-off-yes = 待つ
cup-time-off-hint = 誰かを待つゲームがあると、全員の次のステージが遅れます。
league-time-off-hint = 誰かを待つゲームがあると、全員の次のゲームが延期になることがあります。
cup-invite-example = hanako, taro
cup-invite-hint = ユーザー名は、各自の「アカウント」ページにあります。招待用のリンクも作られます。
organise-settings = 設定
organise-name = 名前
league-stages = シーズンのゲーム数
organise-rules = ローカルルール
league-pace-advice = 一晩で遊ぶなら、3ラウンド・1手5分がおすすめです。1週間かけて遊ぶなら、1ラウンド・1手8時間にして、お休みの人を待つ設定にしましょう。
league-pace-forced = 1手の持ち時間が1時間以上のときに参加した人は、一択の手が自動で進みます。ここで変更しても、参加済みの人のこの設定は変わりません。
organise-begun = すでに始まったゲームは、開始時の設定のまま進みます。
organise-save = 変更を保存
organise-saved = 変更を保存しました。
weekly-title = 毎週のゲーム
weekly-about = 時間を決めて、リンクを1つ送るだけです。あとは毎週、自動でゲームが始まります。
weekly-name = リーグの名前
weekly-name-example = わが家のリーグ
weekly-pace = どのように遊びますか？
weekly-evening = みんなで一晩のうちに
weekly-evening-about = 3ラウンドを続けて遊びます。1手の持ち時間は5分です。
weekly-week = 1週間かけてゆっくり
weekly-week-about = 1日に何度かのぞきながら、1ラウンドを遊びます。1手の持ち時間は8時間です。日本式の七並べ以外では、一択の手は自動で進みます。
weekly-note = 1シーズンは12週間です。リンクを知っている人だけが参加できます。
weekly-start = 毎週のゲームを始める
weekly-day = 曜日
weekly-days = 曜日
weekly-no-day = 曜日を1つ以上選んでください。
weekly-time = 時刻
weekly-often = 頻度
weekly-every =
    { $count ->
        [1] 毎週
       *[other] { $count }週間ごと
    }
weekly-zone = タイムゾーン
weekly-zone-hint = 時刻は、それぞれの人の地域に合わせて表示されます。
weekly-region =
    { $region ->
        [Africa] アフリカ
        [America] 南北アメリカ
        [Antarctica] 南極
        [Arctic] 北極
        [Asia] アジア
        [Atlantic] 大西洋
        [Australia] オーストラリア
        [Europe] ヨーロッパ
        [Indian] インド洋
        [Pacific] 太平洋
       *[other] { $region }
    }
