### Traditional Chinese, translated by a language model. docs/languages.md says how to send a correction.

### Glossary (Taiwan's usage)
### Sevens (the card game) = 排七; Fan Tan = 歐美排七; Badam Satti = 印度排七; Shichi Narabe = 日本排七; Pai Qi = 排七
### spades = 黑桃; hearts = 紅心; diamonds = 方塊; clubs = 梅花
### game = 牌局 (counted in 場); round = 局; move, turn = 步; table = 牌桌; hand = 手牌; row = 牌列
### play a card = 出牌; pass = 過牌; go out = 出完; bust = 出局; dealer = 莊家
### discard face down = 蓋牌; dead row = 斷頭的牌列; wrap = 頭尾相接; link = 兩頭接; tunnel = 隧道
### pot = 底池; ante = 底注; chips = 籌碼; stake = 賭注; held = 保留; pips = 點數; place = 名次
### point = 分; score = 得分; tournament points = 積分; rating = 等級分; rank = 排名; standings = 戰績表
### bot = 機器人; autoplay = 託管; queue = 預排; hint = 提示; replay = 重播; costly choice = 失誤
### host = 桌主; organiser = 主辦人; guest = 訪客; house rules = 自訂規則; rematch = 再戰
### tournament = 錦標賽; stage = 輪; league = 聯賽; season = 賽季; withdrawn = 退賽; sit out = 不出賽; time off = 請假
### notice = 通知; username = 使用者名稱; recovery code = 復原碼; token = 權杖; app = 應用程式
### seed = 種子; commitment = 承諾值

## The language itself

language-name = 繁體中文
language-also-for = zh-TW zh-HK zh-MO
language-game = { "Pai Qi" }
language-sentence-gap = { "" }

## Notices, which are sent to a phone, a chat or a mail

list-of-two = { $first }和{ $second }
list-of-three = { $first }、{ $second }和{ $third }
list-of-many = { $first }、{ $second }和另外 { $others } 人
time-weekday =
    { $day ->
        [mon] 週一
        [tue] 週二
        [wed] 週三
        [thu] 週四
        [fri] 週五
        [sat] 週六
       *[sun] 週日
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
time-this-week = { $weekday } { $clock }（{ $zone }）
time-with-date = { $month }{ $day }日{ $weekday } { $clock }（{ $zone }）
notice-bot-name = { $name }［機器人］
notice-someone = 有人
notice-a-bot = 機器人
notice-your-game = 你的牌局
notice-your-game-with = 你和{ $others }的牌局
notice-the-game = 這場牌局
notice-the-game-with = 有{ $others }參加的牌局
notice-your-turn =
    { $reader ->
       *[you] { $game }輪到你了，請在{ $time }前出牌。
        [named] { $name }，{ $game }輪到你了，請在{ $time }前出牌。
    }
notice-turn-expiring =
    { $reader ->
       *[you] { $game }還在等你，請在{ $time }前出牌。
        [named] { $name }，{ $game }還在等你，請在{ $time }前出牌。
    }
notice-timed-out =
    { $reader ->
       *[you] { $game }：你超時了，已替你走了一步。
        [named] { $game }：{ $name }超時了，已代為走了一步。
    }
notice-timed-out-again =
    { $reader ->
       *[you] { $game }：你又超時了，已改為託管。
        [named] { $game }：{ $name }又超時了，已改為託管。
    }
notice-invited =
    { $reader ->
       *[you] { $host }邀請你加入「{ $game }」。
        [named] { $host }邀請{ $name }加入「{ $game }」。
    }
notice-invited-unnamed =
    { $reader ->
       *[you] { $host }邀請你一起玩排七。
        [named] { $host }邀請{ $name }一起玩排七。
    }
notice-game-started = { $game }發牌了。
notice-round-ended = { $game }打完了一局。
notice-game-cancelled = { $game }：牌桌已關閉。
notice-game-news = { $game }有新消息。
notice-you-won = { $game }：你贏了。
notice-you-shared-win = { $game }：你和{ $winners }並列第一。
notice-others-won = { $game }：{ $winners }贏了。
notice-bots-won =
    { $count ->
        [1] { $game }：機器人贏了。
       *[other] { $game }：{ $count } 個機器人並列第一。
    }
notice-nobody-won = { $game }：沒有人獲勝。
notice-test =
    { $reader ->
       *[you] 這是測試：你可以在這裡收到 Sevens 的通知。
        [named] 這是測試：{ $name }可以在這裡收到 Sevens 的通知。
    }
notice-tournament-invited =
    { $reader ->
       *[you] { $organiser }邀請你參加錦標賽「{ $tournament }」。
        [named] { $organiser }邀請{ $name }參加錦標賽「{ $tournament }」。
    }
notice-season-invited =
    { $reader ->
       *[you] { $organiser }替你留了「{ $tournament }」第 { $season } 季的名額。
        [named] { $organiser }替{ $name }留了「{ $tournament }」第 { $season } 季的名額。
    }
notice-with-next-game = { $invitation }下一場的時間是{ $time }。
notice-stage-soon = 「{ $tournament }」的下一場快開始了：{ $time }。
notice-withdrawn =
    { $reader ->
       *[you]
            { $games ->
                [1] 你整場缺席，已從錦標賽「{ $tournament }」退賽。
               *[other] 你連續缺席 { $games } 場，已從錦標賽「{ $tournament }」退賽。
            }
        [named]
            { $games ->
                [1] { $name }整場缺席，已從錦標賽「{ $tournament }」退賽。
               *[other] { $name }連續缺席 { $games } 場，已從錦標賽「{ $tournament }」退賽。
            }
    }
notice-with-way-back = { $withdrawal }重新報名就能繼續玩。
notice-you-won-tournament = 你贏得了錦標賽「{ $tournament }」的冠軍。
notice-you-shared-tournament = 你和{ $winners }在錦標賽「{ $tournament }」並列冠軍。
notice-others-won-tournament = { $winners }贏得了錦標賽「{ $tournament }」的冠軍。
notice-tournament-no-winner = 錦標賽「{ $tournament }」已結束，沒有冠軍。
notice-tournament-called-off =
    { $reason ->
        [ended_by_organiser] 主辦人取消了錦標賽「{ $tournament }」。
        [organiser_left] 主辦人已離開，錦標賽「{ $tournament }」取消了。
        [too_few_entrants] 報名不到兩人，錦標賽「{ $tournament }」取消了。
        [expired] 錦標賽「{ $tournament }」一直沒有開賽，已經取消。
       *[other] 錦標賽「{ $tournament }」取消了。
    }

## Mails

mail-subject-turns = 有 { $count } 場排七輪到你了
mail-subject-news = 你的排七牌局有新消息
mail-take-turn = 前往出牌
mail-open-game = 查看牌局
mail-open-tournament = 查看錦標賽
mail-more = 另外還有 { $count } 則。
mail-all-games = 查看你所有的牌局
mail-unsubscribe = 停止寄送這類郵件
mail-confirm-subject = 請確認你在 Sevens 使用的信箱
mail-confirm-text = 有人在撲克牌遊戲 Sevens 填了這個信箱。如果是你，請在三天內確認。
mail-confirm-button = 確認這個信箱
mail-confirm-ignore = 如果不是你，不必理會。信箱確認之前，不會收到其他郵件。
mail-sign-in-subject = 登入 Sevens
mail-sign-in-text = 以{ $name }（{ $username }）的身分登入。
mail-sign-in-button = 登入
mail-sign-in-warning = 連結只能用一次，15 分鐘內有效。請不要轉給別人。如果不是你要求的，不必理會。
mail-farewell-subject = 你的 Sevens 帳號已不再使用這個信箱
mail-farewell-replaced = Sevens 帳號 { $username } 已改用另一個信箱，不再使用這一個。
mail-farewell-removed = 這個信箱已從 Sevens 帳號 { $username } 移除。
mail-farewell-advice = 如果你不知道這件事，請變更密碼，或告訴伺服器管理員。
mail-farewell-button = 查看你的帳號

## Previews of links in a chat, and pages that the server draws

preview-game-title = 一起玩排七
preview-game = { $host }邀請你到 { $players } 人桌玩排七。不用註冊，直接入座。
preview-tournament = { $organiser }邀請你參加排七錦標賽。不用註冊就能報名。
faulty-app-title = 這個應用程式的請求有誤
faulty-app-text = 沒有分享任何資料給它。請把以下內容告訴它的開發者：
faulty-app-back = 返回應用程式

## The table

card-name =
    { $suit ->
        [clubs] 梅花
        [diamonds] 方塊
        [hearts] 紅心
       *[spades] 黑桃
    }{ $rank ->
        [J] J
        [Q] Q
        [K] K
        [A] A
       *[other] { $rank }
    }
card-pass = 過牌
card-discarded = { $card }，已蓋牌
card-face-down = 一張蓋牌
bot-name =
    { $bot ->
        [Pip] 皮普
        [Juno] 朱諾
        [Otto] 奧圖
        [Fizz] 菲茲
        [Bolt] 波特
        [Cleo] 克莉歐
        [Dot] 朵特
        [Gus] 葛斯
        [Hazel] 海柔
        [Ivy] 艾薇
        [Kit] 奇特
        [Lulu] 露露
        [Milo] 麥洛
        [Nova] 諾娃
        [Rex] 雷克斯
       *[Ziggy] 齊吉
    }

preset-fan-tan = 歐美排七
preset-places = 爭名次
preset-badam = 印度排七
preset-shichi = 日本排七
preset-tunnel = 日本排七隧道版
preset-pai-qi = 排七
preset-fan-tan-about = 經典玩法，先出完的人贏走底池。
preset-places-about = 每個人都打到出完為止。
preset-badam-about = 來自印度，剩的牌越大扣越多。
preset-shichi-about = 來自日本，最多只能過牌三次。
preset-tunnel-about = 牌列頭尾相接的日本排七。
preset-pai-qi-about = 來自台灣，沒牌可出就蓋牌。
preset-unnamed = 你正在設定的牌局

bot-account = { $name }［機器人］
bot-marked = 機器人{ $name }
seat-you = 你
seat-you-listed = 你
table-quick = 快速配對
table-bots = 和機器人對戰
table-yours = 你的牌桌
table-hosted = { $name }的牌桌
table-bots-few = 對戰機器人{ $names }
table-bots-many = 對戰{ $first }、{ $second }和另外 { $count } 個機器人

table-pot-chips = 底池：{ $pot } 籌碼
table-pot-points = 底池：{ $pot } 分
table-ended = 已結束，共 { $rounds } 局
table-round =
    { $target ->
        [true] 第 { $round } 局，最多 { $rounds } 局
       *[false] 第 { $round } 局，共 { $rounds } 局
    }
table-round-now =
    { $target ->
        [true] 目前第 { $round } 局，最多 { $rounds } 局
       *[false] 目前第 { $round } 局，共 { $rounds } 局
    }
seat-place =
    { $busted ->
        [true] 出局，{ $place }
       *[false] { $place }
    }
turn-other = 輪到{ $name }
turn-away = { $name }請假到 { $time }
turn-out = 你這局打完了（{ $place }）。
seat-score-points =
    { $who ->
        [you] 你的得分：{ NUMBER($score, signDisplay: "exceptZero") } 分
       *[other] { $name }的得分：{ NUMBER($score, signDisplay: "exceptZero") } 分
    }
seat-score-chips =
    { $who ->
        [you] 你的得分：{ NUMBER($score, signDisplay: "exceptZero") } 分，{ NUMBER($chips, signDisplay: "exceptZero") } 籌碼
       *[other] { $name }的得分：{ NUMBER($score, signDisplay: "exceptZero") } 分，{ NUMBER($chips, signDisplay: "exceptZero") } 籌碼
    }
result-round-won =
    { $who ->
        [you] 你贏了第 { $round } 局
       *[other] { $name }贏了第 { $round } 局
    }
result-round-shared =
    { $who ->
        [among] 第 { $round } 局由{ $names }並列第一
       *[other] 第 { $round } 局由{ $names }並列第一
    }
result-game-won =
    { $who ->
        [you] 你贏了這場牌局
        [among] { $names }並列第一
       *[other]
            { $count ->
                [1] { $names }贏了這場牌局
               *[other] { $names }並列第一
            }
    }
result-no-winner = 所有人都棄權，沒有人獲勝

rule-players = { $players } 人
rule-target = 打到 { NUMBER($target, signDisplay: "exceptZero") } 分
rule-rounds = { $rounds } 局
rule-most-rounds = 最多 { $rounds } 局
rule-stake =
    { $stake ->
        [0] 不押籌碼
       *[other] 每分 { $stake } 籌碼
    }
rule-clock = 每步 { $duration }
rule-time-off = 可請假
rule-ace =
    { $ace ->
        [low] A 最小
       *[high] A 最大
    }
rule-card-opens = { $card }先出
rule-left-opens = 莊家左手邊先出
rule-scoring =
    { $scoring ->
        [cards] 依張數計分
        [pips] 依點數計分
        [places] 依名次計分
       *[pot] 依底池計分
    }
rule-passes = 可過牌 { $passes } 次
rule-wrap =
    { $wrap ->
        [tunnel] 隧道
       *[link] A、K 兩頭接
    }
rule-rated = 計等級分
rule-preset-deal = 指定發牌
rule-private = 私人

event-played =
    { $who ->
        [you]
            { $by ->
                [queue] 你出了{ $card }（預排）
                [bot] 機器人替你出了{ $card }
                [timeout] 超時：機器人替你出了{ $card }
                [autoplay] 託管替你出了{ $card }
               *[player] 你出了{ $card }
            }
       *[other]
            { $by ->
                [queue] { $name }出了{ $card }（預排）
                [bot] 機器人替{ $name }出了{ $card }
                [timeout] 超時：機器人替{ $name }出了{ $card }
                [autoplay] 託管替{ $name }出了{ $card }
               *[player] { $name }出了{ $card }
            }
    }
event-passed =
    { $who ->
        [you]
            { $by ->
                [queue] 你過牌（預排）
                [bot] 機器人替你過牌
                [timeout] 超時：機器人替你過牌
                [autoplay] 託管替你過牌
               *[player] 你過牌
            }
       *[other]
            { $by ->
                [queue] { $name }過牌（預排）
                [bot] 機器人替{ $name }過牌
                [timeout] 超時：機器人替{ $name }過牌
                [autoplay] 託管替{ $name }過牌
               *[player] { $name }過牌
            }
    }
event-discarded =
    { $who ->
        [you]
            { $by ->
                [bot] 機器人替你蓋了{ $card }
                [timeout] 超時：機器人替你蓋了{ $card }
                [autoplay] 託管替你蓋了{ $card }
               *[player] 你蓋了{ $card }
            }
       *[other]
            { $by ->
                [bot] 機器人替{ $name }蓋了{ $card }
                [timeout] 超時：機器人替{ $name }蓋了{ $card }
                [autoplay] 託管替{ $name }蓋了{ $card }
               *[player] { $name }蓋了{ $card }
            }
    }
event-face-down =
    { $who ->
        [you]
            { $by ->
                [bot] 機器人替你蓋了一張牌
                [timeout] 超時：機器人替你蓋了一張牌
                [autoplay] 託管替你蓋了一張牌
               *[player] 你蓋了一張牌
            }
       *[other]
            { $by ->
                [bot] 機器人替{ $name }蓋了一張牌
                [timeout] 超時：機器人替{ $name }蓋了一張牌
                [autoplay] 託管替{ $name }蓋了一張牌
               *[player] { $name }蓋了一張牌
            }
    }
event-left =
    { $who ->
        [you] 你離開了
       *[other] { $name }離開了
    }
event-ended = 牌局結束
event-sevens =
    { $who ->
        [you] 你擺出了{ $cards }
       *[other] { $name }擺出了{ $cards }
    }
event-bust =
    { $who ->
        [you] 你因過牌次數用完而出局，攤出 { $count } 張牌
       *[other] { $name }因過牌次數用完而出局，攤出 { $count } 張牌
    }
event-dealt =
    { $who ->
        [you] 第 { $round } 局由你發牌
       *[other] 第 { $round } 局由{ $name }發牌
    }
event-won =
    { $who ->
        [you] 你贏了第 { $round } 局
       *[other] { $name }贏了第 { $round } 局
    }
event-heading = 出牌紀錄
event-since = 你上次看過之後
event-missed = 沒看到的出牌
event-dismiss = 知道了
event-review = 重播並分析已打完的各局

seat-excluded = 你已不在這場牌局中，這場不會得到積分。你的位子由機器人代打。
seat-was-excluded = 你當時已不在這場牌局中，所以沒有得到積分。之後由機器人代打。
seat-left =
    { $hold ->
        [0] 你已離開。你的位子由機器人代打。
       *[other] 你已離開。你的位子由機器人代打，你有 { $hold } 籌碼暫時保留。
    }
seat-had-left = 你離開了，之後由機器人代打。
seat-forfeited = 你超時了，而且一步都沒走，所以這場算棄權，並已從錦標賽退賽。
seat-late = 你超時了 { $timeouts } 次，機器人替你出了牌。
seat-late-auto = 你超時了 { $timeouts } 次，現在由託管替你出牌。
seat-was-late-auto = 你超時了 { $timeouts } 次，之後由託管替你出牌。
seat-all-auto = 每一步都由託管替你出牌。
room-nobody-came = 時間到了還沒有人入座，牌桌已關閉。
room-expired = 牌桌還沒坐滿就過期了。
room-closed =
    { $who ->
        [you] 你關閉了牌桌。
       *[other] 桌主關閉了牌桌。
    }
room-you-declined = 你婉拒了邀請。
room-withdrawn = 你的座位已不再保留。
room-missed = 牌局已經開始，你沒有加入。
room-you-left = 你離開了牌桌。
room-removed = 桌主已將你從這張牌桌移除。
room-lapsed = 你的邀請已失效。
table-sign-in-title = 登入後查看這場牌局
table-players-only = 私人牌局只有同桌玩家看得到。
table-sign-in-ways = 查看所有登入方式
table-private = 這是私人牌桌，只有同桌的人看得到。
table-open-new = 開新牌桌
table-unknown = 沒有這場牌局，或者它是你沒參加的私人牌局。
table-sign-in = 登入
table-hidden = 無法顯示這場牌局
table-leave = 離開牌局
table-leave-bot = 機器人會替你打完這場，輸贏都算你的。
table-leave-points = 這場不會得到積分，得分最高也只算 0。你仍會留在錦標賽中，除非你在這場超時而且一步都沒走。
table-just-started = 牌局剛剛開始了。
seat-away =
    { $who ->
        [you] 你請假到 { $time }。
       *[other] { $name }請假到 { $time }。
    }
seat-clock-stops = 這段時間本桌暫停計時。
seat-clock-runs = 本桌不能請假。

rule-house = 自訂規則
rule-house-variant = { $game }（自訂規則）
table-help = 玩法說明
table-watching = 觀戰中
table-tournament = 錦標賽
table-sound = 音效
table-board = 桌上的牌
table-row =
    { $shape ->
        [empty]
            { $suit ->
                [clubs] 還沒有梅花
                [diamonds] 還沒有方塊
                [hearts] 還沒有紅心
               *[spades] 還沒有黑桃
            }
        [single] { $low }
        [gaps] { $low }到{ $high }，缺{ $cards }
       *[run] { $low }到{ $high }
    }
table-row-next = { $row }；可接：{ $next }
table-row-closed = { $row }；{ $card }這一頭已封住
table-row-dead = { $row }；斷在{ $cards }
bot-level =
    { $level ->
        [easy] 簡單
        [normal] 普通
       *[expert] 高手
    }
bot-level-spoken = 難度：{ $figure }
bot-tag =
    { $level ->
        [easy] 簡單機器人
        [normal] 普通機器人
       *[expert] 高手機器人
    }
seat-note-dealer = 莊家
seat-note-left = 已離開，由機器人代打
seat-note-turn = 輪到出牌
seat-dealer = 莊家
seat-dealer-mark = 莊
seat-cards = { $figure } 張牌
seat-points = { $figure } 分
seat-last-move = 上一步：{ $figure }
seat-passes = 過 { $passes } 次
seat-discards = 蓋 { $discards } 張
seat-score = 得分
seat-list = 座位

turn-yours = 輪到你了
turn-stuck = 輪到你：沒牌可出
turn-must-discard = 沒牌可出：請蓋一張
turn-discard = 蓋掉{ $card }
turn-discard-warning = 蓋掉{ $card }會扣分，這一列也會斷在這張牌。
turn-discard-strands = 你手上的{ $cards }也就再也不能出了。
turn-discards = 你的蓋牌：{ $cards }
turn-playing = 出牌中…
turn-tap = 請依序點牌
turn-pass = 過牌
turn-pass-bust = 過牌並出局
turn-pass-count = 過牌（剩{ $count }次）
turn-queue = 預排
turn-skip = 快轉
turn-clock = 剩 { $left }
turn-hand = 你的手牌
card-play = 出{ $card }
card-queue = 預排{ $card }
card-discard = 蓋掉{ $card }
turn-play-now = 現在就出
turn-fits-now = 現在輪到你，而且{ $card }接得上，所以不能預排。
card-must-open = 這局必須先出{ $card }。
card-not-now = 現在不能出{ $card }。
card-needs-seven = 要等{ $next }開出這一列，才能出{ $card }。
card-needs-gap = 要等{ $next }的空缺補上，才能出{ $card }。
card-needs-one = 要等{ $next }出了，才能出{ $card }。
card-needs-more = { $card }還不能出：這一頭要先接{ $next }。
card-needs-wrap = { $card }還不能出：這一列已經頭尾相接，要先接{ $next }。
card-is-dead = 你蓋了{ $discard }，所以{ $card }再也不能出了。
turn-you-left = 你已離開這場牌局，你的牌由機器人代打。
turn-not-yet = 還沒輪到你，現在輪到{ $name }。

hint-ask = 提示
hint-thinking = 思考中…
hint-busy = 高手正在忙，重試中…
hint-offline = 目前沒有連線，連上後就會顯示提示。
hint-play = 高手會出{ $card }。
hint-pass = 高手會過牌。
hint-discard = 高手會蓋{ $card }。
hint-two = 出{ $first }或{ $second }差不多一樣好。
hint-two-discards = 蓋{ $first }或{ $second }差不多一樣好。
hint-card-or-pass = 出{ $card }或過牌差不多一樣好。
hint-many = 標出的 { $count } 種打法差不多一樣好。
hint-figures = 數據
hint-best = 最佳
hint-equal = 皆可
hint-is-best = 提示中的最佳選擇
hint-is-equal = 提示中一樣好的選擇
hint-dialog = 提示的數據
hint-options = 你的選擇
hint-move = 打法
hint-average = 平均得分
hint-error = 誤差
hint-about = 這是高手機器人預估你這局的得分。它只看得到你的牌。
hint-close = 關閉

seat-options-title = 你不在的時候
seat-auto = 託管
seat-auto-off = 關閉
seat-auto-passes = 只過牌
seat-auto-forced = 沒得選時
seat-auto-note = 「沒得選」是指只有一種打法。其他玩家看得出哪一步是自動的、哪一步是你自己走的。
seat-auto-tells = 所以他們會知道你哪幾次過牌是不得已的。
seat-auto-discards = 「沒得選時」和預排都不會替你決定蓋哪張牌。
seat-auto-all = 全程託管
seat-auto-warning = 在你接手之前，每張牌都由機器人決定。如果不必等其他人，它會立刻把整場打完。
seat-at-stake = 你最多可能輸掉 { $hold } 籌碼。
seat-queue-note = 每次輪到你，就會自動打出預排中第一張接得上的牌。
seat-queue-clear = 清除預排
seat-time-off = 請假

result-target-low = 有人降到 { NUMBER($target, signDisplay: "exceptZero") } 分時，總分最高的人獲勝。
result-target-high = 有人達到 { NUMBER($target, signDisplay: "exceptZero") } 分時，總分最高的人獲勝。
result-nearest = 最接近的是{ $names }，目前 { NUMBER($total, signDisplay: "exceptZero") } 分。
result-unreached = 打完 { $rounds } 局仍沒有人達到 { NUMBER($target, signDisplay: "exceptZero") } 分，牌局到此結束。
result-fell =
    { $who ->
        [you] 你降到了 { NUMBER($total, signDisplay: "exceptZero") } 分，這場打到 { NUMBER($target, signDisplay: "exceptZero") } 分就結束。
        [among] { $names }降到了 { NUMBER($total, signDisplay: "exceptZero") } 分，這場打到 { NUMBER($target, signDisplay: "exceptZero") } 分就結束。
       *[other] { $names }降到了 { NUMBER($total, signDisplay: "exceptZero") } 分，這場打到 { NUMBER($target, signDisplay: "exceptZero") } 分就結束。
    }
result-reached =
    { $who ->
        [you] 你達到了 { NUMBER($total, signDisplay: "exceptZero") } 分，這場打到 { NUMBER($target, signDisplay: "exceptZero") } 分就結束。
        [among] { $names }達到了 { NUMBER($total, signDisplay: "exceptZero") } 分，這場打到 { NUMBER($target, signDisplay: "exceptZero") } 分就結束。
       *[other] { $names }達到了 { NUMBER($total, signDisplay: "exceptZero") } 分，這場打到 { NUMBER($target, signDisplay: "exceptZero") } 分就結束。
    }
result-forfeit = 棄權的人不能獲勝。
result-highest = 總分最高的人獲勝。
result-last-in =
    { $who ->
        [you] 其他人都出局了，你留到了最後。
       *[other] 其他人都出局了，{ $name }留到了最後。
    }
result-your-chips = 你的輸贏：{ NUMBER($chips, signDisplay: "exceptZero") } 籌碼
result-your-points = 你的得分：{ NUMBER($score, signDisplay: "exceptZero") } 分
result-next = 下一局
result-skip = 跳到最新
result-replay = 觀看重播
result-since-ended = 這局之後，牌局已經一路打到結束了。
result-moved-on = 牌局已進行到第 { $round } 局。
result-begun = 第 { $round } 局已經開始，也已替你出過牌。
result-turn-soon = 輪到你了，{ $left }後繼續。這份結果會留在頁面上。
result-turn-waits = 第 { $round } 局輪到你了，還剩 { $left }。
result-goes-on = 牌局會及時自動繼續，你不會錯過出牌。
result-place-last = { $place }，留到最後，剩 { $count } 張牌
result-place-cards = { $place }，剩 { $count } 張牌
result-out-first = 最先出完
result-cards = 剩 { $count } 張牌
result-pips = 剩 { $count } 張牌，共 { $pips } 點
result-discards =
    { $count ->
        [0] { $place }，沒有蓋牌
       *[other] { $place }，蓋 { $count } 張牌
    }
result-discard-pips = { $place }，蓋 { $count } 張牌，共 { $pips } 點
result-shared-place = 並列{ $place }
result-paid =
    { $passes ->
        [0] 底注 1 分
       *[other] 底注 1 分 + 過牌 { $passes } 次
    }
result-pot = 底池 { $pot } 分 + 別人剩的 { $count } 張牌，扣掉（{ $paid }）
result-points = 得分
result-chips = 籌碼
result-player = 玩家
result-rating = 等級分 { $rating }（{ NUMBER($change, signDisplay: "exceptZero") }）
result-mark = 固定等級分 { $rating }
result-round-alone = 只看第 { $round } 局
result-of-round = 第 { $round } 局結果
result-by-round = 各局：{ $scores }
result-whole = 整場牌局
result-so-far = 目前累計
result-standings = 戰績表

result-rematch = 再戰一場
result-new-table = 開新牌桌
result-rematch-go = 前往再戰
result-rematch-join = 加入再戰
result-rematch-closed = 再戰的牌桌還沒開打就關閉了。
result-rematch-missed = 再戰已經開始，你沒有加入。
result-rematch-full = 再戰的牌桌沒有你的座位。
result-rematch-seated = 你已在再戰的牌桌入座。
result-rematch-open = 再戰的牌桌開好了。
result-rematch-over = 再戰已經打完了。
result-rematch-left = 你離開了再戰的牌桌。
result-rematch-active = 再戰正在進行。
result-rematch-barred = 你無法為這場牌局發起再戰。
result-progress = { $progress }。
result-you-quit = 你已退出錦標賽。
result-see-or-enter = 查看戰績表或重新報名
result-see = 查看戰績表
table-next = 你的下一桌開始了。
table-next-going = 你的下一桌開始了，正在帶你過去…
table-next-go = 前往下一桌

result-check-seed = 種子符合開桌時公布的承諾值
result-check-dealer = 種子選出的正是這位莊家
result-check-hands = 種子發出的正是這些手牌
result-check-stage = 本輪的種子符合錦標賽建立時公布的承諾值
result-check-table = 本桌的種子確實由本輪的種子產生
result-check-hidden = 你看不到這個錦標賽，所以無法檢查伺服器是否在有人報名前就選好種子
result-check-none = 這個錦標賽沒有承諾值，所以無法檢查伺服器是否在有人報名前就選好種子
result-check-later = 要等第 { $stage } 輪結束，才能檢查伺服器是否在有人報名前就選好種子

rule-league-zone = 聯賽以 { $city } 時間為準，當地是 { $time }。
rule-schedule =
    { $weeks ->
        [1] 每逢{ $days }{ $clock }（你的當地時間）開打。
       *[other] 每 { $weeks } 週的{ $days }{ $clock }（你的當地時間）開打。
    }

room-waiting = 還差 { $count } 位玩家
room-host = 桌主
room-you = 你
room-invited = 已邀請
room-away = 請假到 { $time }
room-free = 空位
room-bots-soon = { $left }後，空位由機器人補上。
room-closes-soon = 如果沒有人入座，牌桌會在 { $left }後關閉；如果有人入座，到時空位由機器人補上。
room-open-until = 坐滿就發牌。牌桌開放到 { $time }。
room-host-watches =
    { $who ->
        [you] 你是桌主，但不下場。
       *[other] { $name }是桌主，但不下場。
    }
room-declined = { $names }婉拒了邀請。
room-by-name = 有人指名邀請你嗎？
room-kept = 已替{ $names }保留座位。登入後就能入座。
room-no-return = 這是私人牌桌，離開後要有連結才能回來。
room-decline = 婉拒
room-leave = 離開牌桌
room-without-warning = 牌局將不等{ $names }就開始，對方之後也無法加入。
room-without = 不等了，開始
room-skill = 機器人難度
room-start-bots = 補上機器人開始
room-start = 就 { $players } 人開始
room-close = 關閉牌桌
room-close-warning = 這會取消同桌所有人的牌局。
room-report = 檢舉這張牌桌
room-bring = 找朋友一起玩
room-share-title = 一起玩排七
room-link-note = 有連結的人都能坐空位，不用註冊。
room-ask-name = 怎麼稱呼你？
room-save-name = 儲存名字
room-join = 加入這桌
room-at-stake = 你最多可能輸掉 { $hold } 籌碼（遊戲幣）。
room-barred = 要有桌主邀請，你才能加入。
room-reserved = 其餘座位保留給受邀的玩家。
room-invite-label = 輸入使用者名稱來保留座位
room-invite = 邀請
room-invite-unknown = 沒有其他人用這個使用者名稱，或你無法邀請對方。
room-invite-seated = 對方已經入座了。
room-invite-full = 每個空位都已替人保留，請先收回一份邀請。
room-invite-done = 已替 @{ $username } 保留座位。
room-withdraw = 收回
room-remove = 移除
room-withdraw-name = 收回給{ $name }的邀請
room-remove-name = 移除{ $name }
room-remove-warning = 除非你再邀請，否則{ $name }將無法加入。
room-rated = 計等級分，除非有訪客或機器人入座。
room-rated-bots = 目前計等級分。
room-unrated =
    { $reason ->
        [chosen] 不計等級分，這是桌主的設定。
        [private] 不計等級分，因為是私人牌局。
        [preset] 不計等級分，因為牌是桌主指定的。
        [bots] 不計等級分，因為有機器人入座。
        [guests] 不計等級分，因為有訪客入座。
        [mixed] 不計等級分，因為同時有真人和機器人帳號。
        [same_owner] 不計等級分，因為有兩個機器人屬於同一人。
        [pair_limit] 不計等級分，因為有兩位玩家今天同桌計等級分的場數已滿。
       *[other] 不計等級分。
    }
room-unrated-guest = 目前計等級分，但你是訪客，入座後就不計了。
room-unrated-bots = 目前計等級分，但這桌都是機器人帳號，你入座後就不計了。
room-unrated-pair = 目前計等級分，但你和{ $name }今天同桌計等級分的場數已滿，你入座後就不計了。

## Accounts, forms and refusals

page-description = 和機器人或朋友一起玩撲克牌排七（接龍），不用註冊。
nav-main = 主選單
nav-games = 我的牌局
nav-lobby = 大廳
nav-leaderboard = 排行榜
nav-help = 玩法說明
nav-account = 帳號
nav-sign-in = 登入
page-needs-script = 牌桌需要 JavaScript。
page-api-instead = API 則不需要。
page-language = 語言
page-language-later = 下次開啟頁面時就會切換語言。
page-language-blocked = 這個瀏覽器封鎖了本站的 Cookie，所以無法切換語言。
nav-waiting = 有 { $count } 場在等你
page-signed-out = 你已被登出。
page-not-done = 你已被登出，所以剛才的操作沒有完成。
page-offline = 重新連線中…
page-move-unsent = 你這一步還沒送出，一連上就會送出。
page-to-start = 回首頁
page-missing = 找不到頁面
page-missing-why = 這個網址沒有頁面。
page-reconnecting = 重新連線中
page-unreachable = 連不上伺服器。連上後就會載入這個頁面。
page-failed = 無法顯示
page-own-data = 下載或刪除你的資料

format-days = { $count } 天
format-hours = { $count } 小時
format-minutes = { $count } 分鐘
format-seconds = { $count } 秒
format-place = 第{ $place }名

form-name = 你的名字
form-name-hint = 同桌的人會看到這個名字。
form-cancel = 取消
form-copy = 複製
form-copied = 已複製。
form-copy-by-hand = 已經選取，請自行複製。
form-required = 請填寫這一欄。
form-choose = 請選擇一項。
form-invalid = 請檢查這裡填的內容。
form-range = 請輸入 { $min } 到 { $max } 的整數。
form-minimum = 請輸入 { $min } 以上的整數。
form-more = 顯示更多
form-invite-link = 邀請連結
form-invite-qr = 邀請連結的 QR 碼
form-invite-local = 這個網址只能在這台電腦上使用。要邀請別處的朋友，請改用他們連得上的網址開啟牌桌。
form-invite-share = 分享連結

form-username-hint = 3 到 24 個字元，可用英文字母、數字、_ 或 -。
form-password-hint = 至少 8 個字元。
form-with-hint = 最多填 8 個使用者名稱，寫法要和對方頁面上的一樣。
error-username = 請用 3 到 24 個英文字母、數字、_ 或 -，且不能以 guest- 或 deleted- 開頭。
error-password = 請用 8 到 256 個字元。
error-email = 請檢查信箱，格式應該像 name@example.com。
error-display-name = 名字最多 40 個字，不能換行，也不能全是空白或看不見的字元。
error-name = 名稱最多 80 個字，不能換行，也不能全是空白或看不見的字元。
error-invite = 請填其他人的使用者名稱，人數不能超過空位數。
error-target = 分數請填整數，最多 1,000。
error-starts-at = 請選擇未來一年內的時間，或留空。
error-stages = 最多 520，而且不能少於已經開始的數目。
error-days = 請至少選一天。
error-time = 請選擇時間。
error-time-zone = 伺服器不認得這個時區，請選擇附近的城市。
error-organiser = 這個人無法接手，請另選一位仍在參賽的人。
error-reason = 請說明問題，最多 1,000 個字。
error-away-until = 請假最多 14 天。
error-redirect-uris = 最多 10 個網址，可用 https://、連到本機的 http://，或含有句點的 scheme。
error-redirect-uri = 應用程式想把你帶到不屬於它的網址，所以沒有分享任何資料。
error-url = 請用以 https:// 或 http:// 開頭的公開網址。
error-field = 這裡不能這樣填。
error-moved-on = 牌局已經往下進行，所以你這一步沒有生效。
error-username-taken = 這個使用者名稱已經有人用了，請換一個。
error-credentials = 密碼和這個使用者名稱不符。
error-registered = 你已經註冊過了，可能是在另一個分頁。沒有做任何變更。
error-signed-out = 你已登出，請登入後繼續。
error-chips = 你的可用籌碼不夠，無法坐這一桌。
error-top-up = 餘額不多時才能補充籌碼，而且一天只能一次。
error-signup-closed = 你需要這個伺服器的註冊碼，或仍然有效的邀請連結。
error-not-found = 這個項目已經不存在了。
error-seated = 你已經在這桌入座了。
error-not-seated = 你已不在這場牌局中。
error-not-host = 只有桌主能這麼做。
error-few-players = 人數不夠。請再等等，或補上機器人開始。
error-reserved = 沒有你的位子：其餘的都保留給別人了，或是你已被移除。
error-tournament-closed = 這個錦標賽已額滿、已進入最後一輪，或已結束。
error-stage-in-play = 這一輪還有牌局在進行。
error-not-waiting = 這張牌桌已不再等人加入。
error-game-over = 牌局已經結束，所以操作沒有完成。
error-not-in-hand = 這張牌已不在你手上。
error-not-playable = 這張牌接不上。
error-must-play = 你有牌可出，不能過牌。
error-no-discard = 你有牌可出，不能蓋牌。
error-must-discard = 這種玩法不能過牌，請選一張牌蓋掉。
error-not-finished = 要等打完才能查看。
error-not-practice = 對手全是機器人時才有提示。
error-scope = 這個帳號不能這麼做。如果你是訪客，請先註冊。
error-no-email = 這個伺服器不寄送電子郵件。
error-suspended = 這個帳號已被停權。
error-joined = 對方已經加入了。
error-season-running = 本季結束後才能開始下一季。
error-season-started = 下一季已經開始了。
error-season-over = 錦標賽或賽季已經結束，所以操作沒有完成。
error-seasons = 這個聯賽的賽季數已達上限，請另開新的聯賽。
error-invitations = 無法再用使用者名稱邀請更多人，請改傳連結給對方。
error-few-entrants = 至少要有兩人參加並出賽。
error-removals = 這個錦標賽無法再移除參賽者。
error-limit =
    { $reason ->
        [games] 未結束的牌局已達上限（{ $limit } 場）。
        [invitations] 給同一人且尚未回覆的邀請已達上限（{ $limit } 份）。
        [people_at_table] 一桌的人數已達上限（{ $limit } 人）。
        [tournaments_entered] 已報名且未結束的錦標賽已達上限（{ $limit } 個）。
        [tournaments_run] 你主辦且未結束的錦標賽已達上限（{ $limit } 個）。
        [tokens] 權杖已達上限（{ $limit } 個）。
        [webhooks] Webhook 和接收通知的裝置已達上限（{ $limit } 個）。
        [pings] 等待傳送的測試已達上限（{ $limit } 則）。
        [bot_accounts] 機器人帳號已達上限（{ $limit } 個）。
        [apps] 應用程式已達上限（{ $limit } 個）。
        [grants] 已連結的應用程式已達上限（{ $limit } 個）。
        [app_users] 這個應用程式的使用者已達上限（{ $limit } 人）。
        [blocks] 封鎖的人數已達上限（{ $limit } 人）。
        [reports] 一天內的檢舉已達上限（{ $limit } 次）。
       *[other] 已達上限。
    }
error-days-off = 這需要 { $needed } 天假，但你只剩 { $left } 天。
error-confirmations = 你一天內已要求 { $limit } 封確認信，請明天再試。
error-address-shared = 已有 { $limit } 個帳號使用這個信箱。請先從其中一個移除，或改用別的信箱。
error-too-fast = 嘗試太多次了，請等 { $wait }。
error-no-answer = 連不上伺服器，剛才的操作可能沒有完成。請再試一次。
error-busy = 伺服器忙碌中，剛才的操作可能沒有完成。請再試一次。
error-not-invitable = 你無法邀請 { $username }。
error-unknown-user = 找不到使用者名稱是 { $username } 的人。
error-refused = 伺服器拒絕了這項操作（{ $code }）。
error-note = 原因是：{ $note }
error-unexpected = 瀏覽器出了點問題，請再試一次。
error-unsent = 你已被登出，所以沒有送出。
error-move-unsent = 你已被登出，所以這一步沒有送出。
error-download-cut = 下載中斷了，沒有儲存任何資料。請再試一次。
error-download-busy = 伺服器忙碌或連不上，沒有儲存任何資料。請再試一次。

sign-in-action = 登入
sign-up-action = 註冊
sign-in-anyway = 仍要登入
sign-up-anyway = 仍要註冊
sign-why = 有了帳號，就能在任何裝置上接著玩，朋友也能指名邀請你。
sign-guest-email = 你目前以訪客身分遊玩。用你的電子信箱就能找回這位訪客的牌局。
sign-guest-keeps = 你的牌局和籌碼都會保留，而且在任何裝置上都能使用。
sign-guest-leaves = 你目前以訪客身分遊玩。登入會離開這位訪客的牌局；註冊則會保留。
sign-username = 使用者名稱
sign-password = 密碼
sign-no-password = 如果你在 Sevens 留過電子信箱，就不需要密碼。
email-me-link = 寄登入連結給我
sign-up-done = 註冊完成
sign-in-case = 萬一忘記密碼
email-title = 電子郵件
form-go-on = 繼續
sign-forgot = 忘記密碼？
sign-use-code = 使用復原碼
sign-was-guest = 之前用訪客身分玩過？{ $link }
sign-have-account = 已經有帳號？{ $link }
sign-new-here = 第一次來？{ $link }
sign-in-as = 你已以{ $name }的身分登入。
sign-replaces = 這會在這裡登出 { $old }。牌局、籌碼和等級分都留在原帳號，不會轉給 { $username }。
sign-private = 這是私人伺服器。請輸入註冊碼，或貼上朋友給你的邀請連結。
sign-code-label = 註冊碼或邀請連結
sign-others-out = 設定後，你的其他裝置會被登出。
sign-guest-empty = 訪客請留空。
sign-code-wrong = 這組復原碼無效。產生新的復原碼或變更密碼後，舊的就會失效。
sign-code-of-guest = 這是訪客的復原碼，密碼請留空。
account-code = 復原碼
account-new-password = 新密碼
sign-link-instead = 改寄登入連結給我
sign-lost-phone = 如果手機遺失了，登入後請到「帳號」將它登出。沒有復原碼的話，可以請伺服器管理員替你重設密碼。
sign-suspended = 你無法登入
sign-suspended-help = 伺服器管理員可以解除停權。在那之前，你仍然可以下載或刪除你的資料。
account-delete = 刪除帳號
account-delete-suspended = 刪除後無法復原。{ $username } 和它的籌碼、等級分、權杖、Webhook、應用程式及機器人都會消失。

account-delete-warning = 刪除後無法復原。{ $username } 和它的 { $count } 籌碼、等級分、權杖、Webhook、應用程式及機器人都會消失。
account-chips = { $count } 籌碼
account-invite-as = 朋友可以用 { $username } 邀請你。{ $link }。
account-stats = 查看你的統計
account-title = 帳號
account-sign-out = 登出
account-others = 登出其他裝置
account-others-warning = 其他手機和電腦都會被登出，也不會再收到通知。
account-others-confirm = 登出這些裝置
account-others-done = 你的其他裝置都已登出。
account-not-deleted = 你已被登出，所以帳號沒有刪除。請登入後再刪除。
account-at-table = 在牌桌上
account-save-name = 儲存名字
account-name-saved = 名字已儲存。
account-guest = 你是訪客
account-guest-advice = 你沒有密碼。請註冊或保存復原碼，以免找不回你的牌局。
account-guest-has-email = 你沒有密碼，要靠電子信箱找回你的牌局。
account-guest-no-email = 你沒有密碼。請確認電子信箱、註冊或保存復原碼，以免找不回你的牌局。
sign-in-account = 登入已有的帳號
account-ledger = 查看輸贏紀錄
alerts-title = 通知
alerts-be-told = 輪到你時通知你
account-developer = 開發者專區
account-developer-about = 權杖、Webhook、機器人和應用程式
app-list = 已連結的應用程式
account-apps-about = 查看哪些程式可以代你操作
away-title = 請假
account-blocked = 封鎖名單
account-leave-games = 你會離開 { $count } 場還沒打完的牌局。
account-leave-any = 你會離開所有還沒打完的牌局。
account-bots-play-on = 機器人會替你繼續打；你開的牌桌如果還在等人，就會關閉（快速配對除外）。
account-keep-by-email = 你也可以到「帳號」確認電子信箱，把這些保留下來。
account-keep-refused = 寄到 { $email } 的郵件被退回，所以無法用這個信箱找回帳號。請到「帳號」修正。
account-keep-by-link = 你也可以點一下寄到 { $email } 的連結，把這些保留下來。
account-back-by-email = 你的牌局會繼續。想回來時，請要求把登入連結寄到 { $email }。
account-back-by-code = 訪客沒有密碼。你的牌局會繼續，但只能用復原碼找回。
account-back-by-token = 訪客沒有密碼。你的牌局會繼續，但只能透過你的個人權杖或應用程式存取。
account-guest-loses = 訪客無法再次登入，所以你會失去紀錄和 { $count } 籌碼。想保留的話，請改為註冊。
account-leave-tournaments = 你也會退出所有錦標賽，需要你主辦的錦標賽則會結束。
account-unless-token = 如果有個人權杖或應用程式替你出牌，以上都不會發生。
account-tokens-ended = 你的權杖、已連結的應用程式和應用程式密鑰都已失效，聊天室和 Webhook 的通知也已關閉。
account-tokens-hint = 換新密碼後，你的個人權杖、已連結的應用程式、機器人的權杖和應用程式密鑰都會失效，聊天室和 Webhook 的通知也會關閉。確定沒有別人進過你的帳號，才選擇保留。
account-keep-tokens = 保留我的權杖、應用程式和通知
account-data = 你的資料
account-data-about = 這個伺服器保存的所有關於你的資料，以 JSON Lines 檔案打包成 ZIP。
account-download = 下載我的所有資料
account-downloading = 下載中…
account-downloaded = 全部下載完成。請在下載項目中找 sevens-export.zip。
account-download-busy = 還在下載。現在刪除帳號會中斷下載。
account-deleted = 帳號已刪除。
account-after-deletion = 打完的牌局會留著，但不會有你的名字，也不會有你替牌桌和錦標賽取的名稱。想留一份副本，請先取消，再選「{ $button }」。
account-changed = 密碼已變更。你的其他裝置都已登出。
account-changed-code = 密碼已變更。你的其他裝置都已登出，復原碼也已失效。
account-notices-again = 重新開啟通知
account-notices-link = { $link }。
account-password-hint = 你的其他裝置會被登出，復原碼也會失效。
account-change-password = 變更密碼
account-old-password = 目前的密碼
account-code-use =
    { $who ->
        [guest] 有了復原碼，換了裝置或這部裝置遺失時，也能找回你的牌局和籌碼。
       *[user] 有了復原碼，忘記密碼時也能登入。
    }
account-code-held =
    { $who ->
        [guest] 你已有復原碼。換了裝置或這部裝置遺失時，可以用它找回你的牌局和籌碼。
       *[user] 你已有復原碼。忘記密碼時可以用它登入。
    }
account-code-make = 產生復原碼
account-code-replace = 更換復原碼
account-code-warning = 你目前的復原碼將會失效。
account-code-confirm = 確定更換
account-code-yours = 你的復原碼
account-code-keep = 復原碼只顯示這一次，可在登入頁面使用。請保存在這部裝置以外的地方，不要給任何人看：拿到它的人都能以你的身分登入。
account-your-password = 你的密碼

away-impatient = 以下這些不會等你。
away-bot-moves = 時間一到，機器人就會替你出牌。
away-impatient-list = 不會等你的項目
away-tournament = 錦標賽：整場缺席就會被退賽
away-back = 我回來了
away-take = 我要請假
away-for = 請假天數
away-turn = 每步 { $time }
away-until = 你請假到 { $until }。可請假的牌桌已暫停你的計時。
away-about = 在可請假的牌桌，請假期間會暫停你的計時，回來後再接著算。請假時仍然可以出牌。每年有 30 天假，你還剩 { $count } 天，不滿一天以一天計。

report-block = 封鎖
report-block-warning = 對方會從你還在等人的牌桌和尚未開始的錦標賽中移除，之後不能邀請你或你的機器人、加入你的牌桌或找你再戰，快速配對也不會把你們排在一起。進行中的牌局照常繼續。對方不會知道原因。
report-unblock = 解除封鎖
report-nobody = 沒有人。要封鎖或檢舉某人，請點對方的名字。
report-action = 檢舉
report-question = 有什麼問題？
report-hint = 只有伺服器管理員看得到。
report-send = 送出檢舉
report-sent = 已送出檢舉，謝謝你。
report-unblock-user = 解除封鎖 { $username }

email-send-link = 寄連結給我
email-what-happens = 你會收到一封郵件，點裡面的連結即可。其他玩家不會看到你的信箱。
email-password = 你的 Sevens 密碼
email-address = 你的電子信箱
email-change = 變更信箱
email-change-warning = 目前的信箱會立刻停用，請仔細輸入新的信箱。
email-new-address = 新的電子信箱
email-resend = 再寄一次
email-remove = 移除信箱
email-remove-guest = 你是訪客，又沒有復原碼，萬一這部裝置遺失，可能就找不回你的牌局。
email-notices = 電子郵件通知
email-remove-warning = { $email } 不會再收到通知，你也不能再用它登入。
email-why-guest = 留下電子信箱，輪到你時就會收到通知，也能在任何裝置上找回你的牌局。
email-why-user = 留下電子信箱，輪到你時就會收到通知，忘記密碼時也能登入。
email-open-mail = 請打開 Sevens 寄來的郵件，點裡面的連結。
email-other-device = 要在其他裝置登入，請在那部裝置上選「寄登入連結給我」。
email-refused-help = 郵件服務商表示沒有這個信箱。如果填錯了，請變更信箱。如果信箱現在可以用了，請再寄一次確認信，並點裡面的連結。
email-resent = 已再寄出一封。
email-waiting = { $email } 正在等待確認。
email-confirmed = { $email } 已確認。
email-refused = 寄到 { $email } 的郵件被退回，所以這個信箱收不到通知。
email-if-none = 如果幾分鐘後還沒收到，請檢查有沒有打錯字，並看看垃圾郵件匣。這類郵件一小時內只會寄出幾封。
email-intruder = 這個帳號的電子信箱是 { $email }。如果不是你的，請立刻到「帳號」移除，因為能讀這個信箱的人都能以你的身分登入。
email-your-game = 這是你的牌局嗎？登入後就能出牌。
email-your-tournament = 你有參加這個錦標賽嗎？登入後就能玩。
email-landing = 用電子郵件登入
email-no-code = 這個頁面必須從郵件開啟。請回到 Sevens 寄來的郵件，再點一次連結。
email-look = 請去收信。
email-link-sent = 如果 { $email } 是這裡某個帳號已確認的信箱，郵件就快寄到了。請在 15 分鐘內點裡面的連結。
email-confirm-title = 確認你的信箱
email-confirm-tap = 點一下按鈕，就能收到 Sevens 的郵件。
email-confirm = 確認我的信箱
email-confirm-ignore = 如果你沒有在 Sevens 留過信箱，請關閉這個頁面。
email-confirm-done = 你的信箱已確認
email-confirm-effect = 現在 Sevens 可以在輪到你時通知你，也能寄登入連結給你。
email-close-page = 你可以關閉這個頁面了。
email-to-games = 前往我的牌局
email-sign-in = 用電子郵件登入
email-all-well = 一切正常
email-link-dead = 這個連結已失效
email-confirm-dead = 連結只能用一次，三天內有效。如果你之前點過，就沒問題了。
email-confirm-again = 如果沒點過，請在你玩牌的裝置上開啟「帳號」，選「再寄一次」。
email-to-account = 查看我的帳號
email-already = { $email } 已經確認過了，不必再做什麼。
email-no-password = 不需要密碼。如果忘了密碼，也可以用這個連結重設。
email-use-password = 使用密碼
email-link-title = 登入 Sevens
email-link-tap = 點一下按鈕，前往你的牌局。
email-link-guest = 這是訪客的連結，不需要密碼。請點上方的「登入」。
email-choose-password = 設定新密碼
email-save-password = 儲存並登入
email-password-changed = 密碼已變更，原有的復原碼已失效。
email-link-once = 連結只能用一次，15 分鐘內有效。
email-link-another = 你可以再要一個新連結。
email-replaces-guest = 你目前以訪客{ $name }的身分在這裡遊玩，這個連結會將該訪客登出。
email-already-in = 你已經以{ $name }的身分在這裡登入了。
email-now-in = 你目前以{ $name }的身分在這裡登入。
email-stop-title = 停止接收 Sevens 的郵件
email-stop-effect = 你不會再收到出牌提醒、邀請或結果的郵件。
email-stop = 停止寄送這類郵件
email-stopped = 已停止寄送郵件
email-stopped-games = 你的牌局照常進行，也仍然可以用電子郵件登入。
email-stopped-undo = 如果改變主意，可以到「通知」重新開啟郵件。
email-stop-dead = 這個連結無效
email-stop-failed = 郵件沒有停止寄送。你可以到「通知」關閉。
email-to-notices = 前往「通知」

alerts-chat-at = { $service }（{ $host }）
alerts-some-off = 有 { $count } 個網址的通知已關閉，可以在下方開啟。
alerts-about = 沒開著 Sevens 時，也能收到出牌提醒、邀請和結果。如果你在 30 秒內就出牌，就不會通知。
alerts-by-email = 電子郵件
alerts-on-device = 這部裝置
alerts-in-chat = 聊天室
alerts-where = 通知送到哪裡
alerts-nowhere = 還沒有設定。
alerts-this-device = 這部裝置
alerts-other-device = 其他裝置
alerts-on = 已開啟
alerts-off = 已關閉。
alerts-why-off = 可能是你的密碼變更過，或這個網址一直傳送失敗，或已不存在。確定是你自己新增的，才開啟它。
alerts-turn-on = 開啟
alerts-remove = 移除
alerts-remove-warning = 通知不會再送到那裡。
alerts-service = 服務
alerts-address = 網址
alerts-address-hint = ntfy 請填別人猜不到的主題，例如 ntfy.sh/your-secret-word。Slack 或 Discord 請填頻道的傳入 Webhook。每則訊息都會寫明是哪位玩家，所以朋友可以共用頻道。重複新增同一個網址會取代原有的。
alerts-add = 新增網址
alerts-back = 返回
alerts-insecure = 本站使用未加密的 HTTP，瀏覽器不允許這類網站傳送通知。
alerts-iphone = 在 iPhone 或 iPad 上，要把 Sevens 放到主畫面才能收到通知：點「分享」，再點「加入主畫面」。從主畫面開啟後需要重新登入，請先準備好密碼或復原碼。
alerts-unsupported = 這個瀏覽器無法顯示通知。
alerts-blocked = 本站的通知已被封鎖。你可以在瀏覽器的網站設定中允許。
alerts-not-allowed = 在你允許之前，通知會保持關閉。
alerts-no-service = 這個瀏覽器連不上它的推播服務。
alerts-switch = 這部裝置的通知
alerts-way-back = 留個找回帳號的方法
alerts-close = 關閉
alerts-close-offer = 關閉：{ $title }
alerts-chat-too = 你也可以{ $link }：ntfy、Slack 或 Discord。
alerts-chat-only = 你可以{ $link }：ntfy、Slack 或 Discord。
alerts-chat-link = 在聊天室接收通知
alerts-email-me = 用電子郵件通知我
alerts-other-ways = 查看其他通知方式
alerts-use-email = 使用我的電子信箱
alerts-test = 傳送測試
alerts-test-sending = 正在傳送測試…
alerts-test-waiting = 測試還在等待傳送。
alerts-test-accepted = 測試已送出，應該很快就會收到。
alerts-test-failed = 連不上這個網址，測試失敗。
alerts-test-refused = 測試遭到拒絕，狀態碼是 { $status }。請檢查網址。

app-question = 要讓「{ $app }」代你操作嗎？
app-intro = 這個應用程式由 @{ $username } 製作。它將可以：
app-intro-built-in = 這是本伺服器內建的應用程式。它將可以：
app-may-read = 查看你的牌局（包括私人牌局）、手牌和籌碼
app-may-play = 建立、加入和離開牌局與錦標賽，並替你出牌
app-may-stake = 押上你的籌碼，以及補充籌碼
app-may-notify = 把你的牌局通知送到它指定的網址
app-limits = 它看不到你的密碼。授權效期一年，你可以到「帳號」提早撤銷。
app-as-guest = 以訪客身分繼續
app-switch = 使用其他帳號
app-allow = 允許
app-you-guest = 你是訪客{ $name }。
app-you-user = 你是{ $name }（@{ $username }）。
app-made-by = 由 @{ $username } 製作
app-built-in = 本伺服器內建
app-until = 有效至 { $date }
app-none = 沒有任何應用程式可以代你操作。
app-by-code = 用代碼連結應用程式
app-revoke = 撤銷
app-revoke-named = 撤銷「{ $app }」
app-revoke-warning = 「{ $app }」將無法再查看你的牌局或代你操作。
app-unknown = 你點的連結沒有對應到這個伺服器上的任何應用程式。
app-bad-address = 應用程式想帶你去的地方不是有效的網址。
app-allow-title = 允許「{ $app }」？
app-sent-to = 接著會帶你前往 { $place }。
app-check-code = 請確定是你自己向應用程式提出要求，而且它顯示的是 { $code }，才按允許。
app-connect = 連結應用程式
app-who = 請先告訴我們你是誰
app-code = 應用程式顯示的代碼
app-code-wrong = 代碼錯誤、已經用過，或已超過 10 分鐘。請向應用程式再要一組。
app-connected = 已連結
app-not-connected = 未連結
app-go-back = 你可以關閉這個頁面，返回應用程式。

## Finding games, history and help

## The front page

home-title = 排七
home-pitch = 從 7 往兩頭接，卡住別人，搶先出完手上的牌。
home-play = 和機器人玩
home-terms = 不用註冊。和三個機器人玩一局，不公開，也不計等級分。
home-game = 玩法是「{ $game }」。
home-resume = 接著玩
home-leagues = 你的聯賽
home-new = 開新牌桌
home-new-text = 選個玩法，再把連結傳給朋友。
home-weekly = 每週牌局
home-weekly-text = 選好星期幾、幾點，就會自動開打。
home-lobby = 找牌局
home-lobby-text = 快速配對、加入有空位的牌桌，或觀戰。
home-tournaments = 錦標賽
home-tournaments-text = 辦一晚或一整季的比賽，或報名參加。
home-help = 玩法說明
home-help-text = 一分鐘就學會。
home-footer = 籌碼只是遊戲幣。開發者可以用 { $api } 打造自己的機器人和應用程式。
home-api = API

## Settings that several forms share. A menu's options must fit a phone: about 14 letters.

setting-help = 玩法說明
setting-game = 玩法
setting-aces = A 的大小
setting-ace-high = 最大
setting-ace-low = 最小
setting-opening = 誰先出
setting-dealers-left = 莊家左手邊
setting-scoring = 計分方式
setting-pot = 底池
setting-cards = 剩餘張數
setting-pips = 剩餘點數
setting-places = 名次
setting-passing = 過牌
setting-when-stuck = 沒牌可出時
setting-passes = 超過{ $passes }次出局
setting-discard = 改為蓋牌
setting-pass-count = 每局過牌次數
setting-wrap = 頭尾相接
setting-wrap-none = 否
setting-wrap-link = 兩頭接
setting-wrap-tunnel = 隧道
setting-wrap-hint =
    { $wrap ->
        [link] 牌列的一邊接滿後，另一邊兩頭都能接。
        [tunnel] 牌列的一邊接滿後，另一邊只能從離 7 最遠的那頭接。
       *[none] 牌列只能從 7 往外接。
    }
setting-wrap-ace = 只適用於 A 最小時。
setting-players = 人數
setting-easy = 簡單
setting-normal = 普通
setting-expert = 高手
setting-private = 我邀請的人
setting-public = 所有人
setting-turn = 每步時限
setting-too-few-chips = 你的可用籌碼太少，所以不押籌碼。
setting-no-stake = 不押籌碼。
setting-stake = 每分 { $stake } 籌碼（遊戲幣），你最多可能輸掉 { $most } 籌碼。

## The form for a new table

new-title = 開新牌桌
new-submit = 開桌
new-bots = 其中機器人數
new-skill = 機器人難度
new-more = 更多設定
new-who = 誰來玩
new-name = 牌桌名稱
new-optional = 選填
new-part = 你的角色
new-plays = 我也要玩
new-hosts = 我只當桌主
new-fill = 機器人補空位
new-never = 不要補
new-after = { $time }後
new-fill-hint = 如果你只當桌主，到時又沒有人入座，牌桌就會關閉。
new-visibility = 誰可以加入和觀戰
new-private-hint = 這是私人牌桌，所以不計等級分。
new-public-hint = 牌桌會列在大廳，也會算進別人看得到的統計。
new-rated = 計等級分
new-if-possible = 符合條件就計
new-yes = 是
new-no = 否
new-rated-hint = 條件是開放所有人觀戰，而且每位玩家都已註冊。
new-invite = 用使用者名稱邀請
new-invite-example = meiling, zhihao
new-invite-hint = 使用者名稱在各人的「帳號」頁面上。你也會拿到可以傳給別人的連結。
new-too-many = 這桌只有 { $seats } 個空位，請少邀幾個人。
new-no-such-user = 找不到使用者名稱是 { $name } 的人。
new-own-name = 你是桌主，不用填自己。
new-rules = 自訂規則
new-length = 局數與賭注
new-rounds = 局數
new-target = 打到幾分
new-bad-target = 分數請填 1 到 { $most } 的整數，或留空。
new-target-example = 假設你填 100。
new-target-down = 這種玩法只會扣分。有人的總分降到 { $total } 時就結束，總分最高的人獲勝。
new-target-up = 有人的總分達到 { $total } 時就結束，總分最高的人獲勝。
new-time-off = 等請假的人
new-if-long = 時限長才等
new-time-off-hint = 玩家請假時會暫停計時。「時限長」是指每步 { $time }以上。
new-stake = 每分幾籌碼
new-affordable = 你的籌碼最多夠押每分 { $most }。
new-highest = 最多 { $most }。
new-pot-only = 只有依底池計分才能押籌碼。
new-own-rules = 你選了自訂規則。
new-terms =
    { $visibility ->
        [public] 公開牌局，共 { $rounds } 局。
       *[private] 私人牌局，共 { $rounds } 局。
    }
new-terms-target =
    { $visibility ->
        [public] 公開牌局，最多 { $rounds } 局。
       *[private] 私人牌局，最多 { $rounds } 局。
    }

## The lobby, and invite links

lobby-title = 大廳
lobby-new = 開新牌桌
lobby-tournaments = 錦標賽
lobby-match-title = 和線上的人湊一桌
lobby-match = 快速配對
lobby-stake = 賭注
lobby-one-chip = 每分 1 籌碼
lobby-no-chips = 不押籌碼
lobby-terms = 只打一局，所有人都能觀戰。
lobby-fill = { $time }後還有空位，就由機器人補上。
lobby-seated = 你已在快速配對的牌桌入座，正在等其他玩家。
lobby-back = 回到你的牌桌
lobby-open = 有空位的牌桌
lobby-open-none = 目前沒有人在等。快速配對會開一桌，等下一個人加入。
lobby-watch = 觀戰
lobby-watch-none = 目前沒有進行中的公開牌局。
lobby-finished = 剛結束
lobby-finished-none = 目前還沒有公開牌局結束。
join-dead = 這個邀請連結已失效
join-dead-text = 牌局已經開始，或牌桌已經關閉。
join-new = 開新牌桌
join-sign-in = 已有座位請登入

## Lists of games

games-invited = 你收到邀請
games-waiting = 還差 { $count } 位玩家
games-your-turn = 輪到你了
games-changed = 新
games-time-left = 剩 { $time }
games-take-over = 自己接手
news-title = 你不在的時候
news-dismiss = 知道了
games-title = 我的牌局
games-new = 開新牌桌
games-current = 進行中
games-current-none = 你沒有進行中的牌局。
games-loading = 載入中…
games-tournaments = 錦標賽
games-hosting = 只當桌主
games-ended = 已結束
games-ended-label = 已結束的牌局
games-ended-none = 結束的牌局會留在這裡，可以一步步重播。
games-no-match = 你打完的牌局中沒有符合條件的。
games-signed-out = { $link }後就能查看你帳號裡的牌局。
games-sign-in = 登入
filter-title = 篩選
filter-show = 顯示
filter-any = 不限
filter-seats = 人數
filter-game = 玩法
filter-standard = 一般玩法
filter-scoring = 計分方式
filter-pot = 底池
filter-cards = 張數
filter-pips = 點數
filter-places = 名次
filter-rated = 計等級分
filter-yes = 是
filter-no = 否
filter-from = 從
filter-to = 到
filter-download = 下載成試算表
filter-clear = 顯示我所有的牌局
filter-with = 同桌玩家
filter-anyone = 不限
filter-opponents = 你的對手

## How to play

help-title = 玩法說明
help-source = 以下是「{ $game }」的規則。
help-deal-left = 整副牌全部發完。由莊家左手邊的玩家開始，可以出任何一張 7。
help-deal = 整副牌全部發完。拿到{ $card }的人先出這張牌。
help-turn = 輪到你時出一張牌：出一張 7，或在任一牌列的兩頭接下一張。
help-row =
    { $ace ->
        [low] 每一列從 A 排到 K。
       *[high] 每一列從 2 排到 A。
    }
help-must-play = 有牌可出就一定要出，沒牌可出就過牌。
help-first-wins = 最先出完手牌的人贏得這一局。
help-play-on = 出完手牌的人拿到剩下最好的名次，其他人繼續打。
help-narabe-deal-left = 整副牌全部發完，大家先把手上的 7 擺出來。由莊家左手邊的玩家開始。
help-narabe-deal = 整副牌全部發完，大家先把手上的 7 擺出來。由拿到{ $card }的人開始。
help-narabe-turn = 輪到你時，從 7 往外接下一張牌。
help-narabe-pass = 就算有牌可出也可以過牌，但每局只能過三次。
help-narabe-bust = 第四次過牌就出局：你拿到剩下最差的名次，手牌全部攤到桌上。牌列中間有空缺時，要先補上才能繼續往外接。
help-narabe-passes = 就算有牌可出也可以過牌，但每局只能過 { $passes } 次。
help-narabe-no-passes = 次數用完還得過牌就出局：你拿到剩下最差的名次，手牌全部攤到桌上。牌列中間有空缺時，要先補上才能繼續往外接。
help-wrap = 一列從 7 到 K 接滿後，就可以出這一列的 A，再出 2，依序往內接。從 7 到 A 接滿時也一樣，可以從 K 往內接。
help-wrap-end =
    { $wrap ->
        [tunnel] 這就是隧道：靠近 7 的那頭會隨即封住，所以這一邊只能從離 7 最遠的那頭接。
       *[link] 靠近 7 的那頭仍然能接，所以這一邊兩頭都能接。
    }
help-pai-qi-discard = 有牌可出就一定要出，沒牌可出就任選一張手牌，牌面朝下蓋掉。不能過牌。
help-pai-qi-dead = 蓋掉的牌不能收回，所以那一列就斷在那裡。其他人要等這一局結束，才知道蓋的是哪張。
help-pai-qi-end = 每一局要打到所有人都沒有手牌為止。扣分最少的人獲勝，同分則名次並列。
help-pai-qi-pips = 每個人依自己蓋牌的點數扣分：J 算 11 點，Q 算 12 點，K 算 13 點，A 算 { $ace } 點。
help-pai-qi-cards = 每個人每蓋一張牌就扣 1 分。
help-figure = 虛線的位置就是接下來可以出的牌。
help-scoring = 計分方式
help-score-pot = 每人先放 1 分到底池，每過牌一次再放 1 分。贏家拿走底池，別人手上每剩一張牌，贏家再得 1 分。
help-score-places = 每有一人名次在你後面，你就得 1 分；每有一人在你前面，就扣 1 分。
help-score-cards = 其他人手上每剩一張牌就扣 1 分。
help-score-pips = 其他人依手上剩下的點數扣分：J 算 11 點，Q 算 12 點，K 算 13 點，A 算 { $ace } 點。
help-house-rules = 牌桌可以自訂規則，改依張數、點數或名次計分，或改玩日本排七。
help-highest = 總分最高的人贏得整場牌局。
help-stake = 每 1 分值 { $stake } 籌碼。
help-end = 打完 { $rounds } 局後，總分最高的人獲勝。
help-end-target = 有人的總分達到 { $total }，或打完 { $rounds } 局，牌局就結束。總分最高的人獲勝。
help-tactics = 訣竅
help-tactics-text = 手上哪個花色有離 7 很遠的牌，就先開那一列；別人需要的 6、7、8 則扣著別出。
help-narabe-tactics = 利用過牌扣住別人需要的 6 和 8，但要留幾次，以防沒牌可出。
help-pai-qi-tactics = 挑扣分少的牌來蓋；最好是斷掉別人還有牌、自己卻沒牌要接的那一列。
help-time = 慢慢來
help-turn-length = 每一步最多可以想 { $time }。
help-turn-days = 每一步可以想上好幾天。
help-timeout = 時間到了，機器人會替你出牌；連續兩次就改為託管。先預排接下來的牌，大家就不用等。
help-keyboard = 使用鍵盤
help-keyboard-text = 用 Tab 和方向鍵在可出的牌之間移動，按 Enter 出牌。
help-games = 各種玩法
help-local-rules = 日本排七的牌桌可以把過牌次數設為一到五次，也可以用兩頭接或隧道讓牌列頭尾相接。
help-back = 返回

## A player's page

player-unknown = 找不到名叫 { $name } 的玩家。
player-since =
    { $guest ->
        [true] { $month }以訪客身分加入
       *[false] { $month }加入
    }
player-owner = { $owner } 的機器人
player-away = 請假到 { $time }
player-rating = 等級分
player-early-rating = 暫定等級分
player-rank = 排名
player-rated = 等級分場數
player-all = 總場數
player-public = 公開場數
player-wins = 勝場
player-rounds = 總局數
player-score = 總得分
player-not-yet = 尚無
player-plot = 等級分，從 { $first } 到 { $last }
player-versus = 你們的對戰紀錄
player-record = 同桌 { $games } 場，比名次你 { $ahead } 勝 { $level } 平 { $behind } 負。
player-see-games = 查看這些牌局
player-own-totals = 你的統計包含所有打完的牌局。別人看到的只算公開牌局。
player-totals = 統計只包含打完的公開牌局。
player-see-rule = 哪些牌局計等級分，請看{ $link }的說明。
player-leaderboard = 排行榜
player-no-games = 還沒有公開牌局。

## The leaderboard

ranks-title = 排行榜
ranks-bots-title = 機器人排行榜
ranks-see-people = 看真人排行
ranks-see-bots = 看機器人排行
ranks-player = 玩家
ranks-rating = 等級分
ranks-rated = 等級分場數
ranks-rank = 排名
ranks-you = { $name }（你）
ranks-owner = 擁有者 { $owner }
ranks-won = 公開牌局 { $games } 場 { $wins } 勝
ranks-new = 新人
ranks-no-rating = 你還沒有等級分。
ranks-own = 你排名第 { $rank }，等級分 { $rating }。
ranks-unranked = 你的等級分是 { $rating }，還不夠列入排名。
ranks-rule = 開放所有人觀戰，而且同桌每個人都已註冊的牌局，才計等級分：不能有機器人或訪客，也不能指定發牌。
ranks-bots-rule = 在這裡，牌局要開放所有人觀戰、沒有指定發牌，並符合以下任一項，才計等級分：每個座位都是不同擁有者的機器人帳號；或由一個機器人帳號對上伺服器的三個機器人，打四局歐美排七，每步最多五分鐘。
ranks-method = 每個人都從 1500 左右開始，名次贏過別人就會上升。新玩家會先列在最後，直到打滿 10 場計等級分的牌局，並遇過 10 位不同的對手。
ranks-bots-method = 機器人帳號從 1500 左右開始，名次贏過對手就會上升。新帳號會先列在最後，直到和伺服器的機器人打滿 10 場計等級分的牌局，或是打滿 10 場計等級分的牌局並遇過 10 個不同的機器人帳號。
ranks-marks = 伺服器的機器人是用來比較實力的固定基準：等級分不會變動，也不列入排名。
ranks-mark = 伺服器的機器人
ranks-nobody = 還沒有人有等級分
ranks-find = 找牌局
ranks-sign-up = 註冊以取得等級分
ranks-make-bot = 建立機器人帳號

## The ledger of chips

ledger-title = 你的籌碼
ledger-balance = 餘額
ledger-held = 為牌局保留
ledger-free = 可用籌碼
ledger-top-up = 免費補到 { $chips }
ledger-wait = { $time } 之後可以再補充。
ledger-plot-title = 每局結束後的餘額
ledger-list = 輸贏紀錄
ledger-list-label = 籌碼輸贏紀錄
ledger-what = 項目
ledger-chips = 籌碼
ledger-grant = 起始籌碼
ledger-topped-up = 補充籌碼
ledger-ante = 支付底注
ledger-passes = 過牌扣除
ledger-cards-left = 剩牌扣除
ledger-pot = 贏得底池
ledger-cards-won = 別人剩牌所得
ledger-other = 其他
ledger-round = { $game }，第 { $round } 局
ledger-plot = 餘額，從 { $first } 到 { $last } 籌碼

## The replay

replay-title = 重播：{ $game }
replay-cancelled = 這場牌局已取消，沒有內容可以重播。
replay-too-soon = 還沒有打完任何一局。每打完一局，就能在這裡重播。
replay-leave = 回到牌桌
replay-hands = 手牌
replay-passes = 過 { $count } 次
replay-bust = 出局了：沒牌可出，過牌次數也用完了。手牌全部攤到桌上，排第 { $place } 名。
replay-dealt =
    { $who ->
        [you] 由你發牌
       *[other] 由{ $name }發牌
    }
replay-dealt-sevens =
    { $who ->
        [you] 由你發牌，四張 7 已擺出
       *[other] 由{ $name }發牌，四張 7 已擺出
    }
replay-slider = 步數
replay-rounds = 局次
replay-round = 第 { $round } 局
replay-back = 上一步
replay-next = 下一步
replay-move = 第 { $move } 步，共 { $moves } 步
replay-round-move = 第 { $round } 局第 { $move } 步，共 { $moves } 步

## The replay's analysis. A choice is costly if another move would clearly have scored more.

review-title = 哪裡可以打得更好
review-whose = 看誰的選擇
review-everyone = 所有人
review-sign-in = 登入
review-as-guest = 以訪客身分繼續
review-list = 失誤
review-next = 下個失誤
review-costliest = 最大失誤
review-worst-all = 全場最大失誤
review-worst-own = 我的最大失誤
review-worst-their = 對方最大失誤
review-found =
    { $who ->
        [all]
            { $finished ->
                [true] 這是整場牌局裡所有人當中最大的失誤。
               *[false] 這是已打完的各局裡所有人當中最大的失誤。
            }
        [you]
            { $finished ->
                [true] 這是你整場牌局中最大的失誤。
               *[false] 這是你在已打完的各局中最大的失誤。
            }
       *[other]
            { $finished ->
                [true] 這是{ $name }整場牌局中最大的失誤。
               *[false] 這是{ $name }在已打完的各局中最大的失誤。
            }
    }
review-none =
    { $who ->
        [all]
            { $finished ->
                [true] 整場牌局都沒有明顯的失誤。
               *[false] 已打完的各局都沒有明顯的失誤。
            }
        [you]
            { $finished ->
                [true] 整場牌局中，你自己做的選擇都沒有明顯的失誤。
               *[false] 已打完的各局中，你自己做的選擇都沒有明顯的失誤。
            }
       *[other]
            { $finished ->
                [true] 整場牌局中，{ $name }做的選擇都沒有明顯的失誤。
               *[false] 已打完的各局中，{ $name }做的選擇都沒有明顯的失誤。
            }
    }
review-searching = 正在檢查第 { $round } 局…
review-move = 第 { $move } 步
review-loading = 正在評估每個選擇…
review-busy = 伺服器忙碌中，分析完成後就會顯示。
review-signed-out = 想知道哪些選擇丟了分，請登入或以訪客身分繼續。
review-refused = 沒有分析結果。
review-no-choices = 每一步最多都只有一張牌可出。
review-summary =
    { $costly ->
        [0] { $choices } 次選擇中，沒有明顯的失誤。
       *[other] { $choices } 次選擇中，有 { $costly } 次明顯的失誤。
    }
review-better =
    { $pass ->
        [true] 過牌比較好，大約多 { $margin }。
       *[false] 出 { $card } 比較好，大約多 { $margin }。
    }
review-points = { $points } 分
review-bit-better =
    { $pass ->
        [true] 過牌會稍微好一點。
       *[false] 出 { $card } 會稍微好一點。
    }
review-better-discard = 蓋 { $card } 比較好，大約多 { $margin }。
review-bit-better-discard = 蓋 { $card } 會稍微好一點。
review-costly = 失誤：
review-fine =
    { $pass ->
        [true] 有 { $count } 種打法可選，沒有哪一種明顯更好。
       *[false] 有 { $count } 張牌可選，沒有哪一張明顯更好。
    }
review-figures = 顯示數據
review-method = 高手機器人只根據該玩家當時知道的資訊，從每個選擇開始，把這一局模擬打完很多次。
review-options = 第 { $move } 步的選擇
review-at-move = 第 { $move } 步
review-average = 平均得分
review-error = 誤差
review-chosen = { $move }（所選）
review-plot = 每次選擇時的預期得分
review-plot-label = 這 { $moves } 步的預期得分，其中有 { $costly } 次失誤
review-deal = 發牌
review-legend = 失誤：與最佳打法的落差

## The check of a deal

fair-title = 發牌
fair-preset = 這些牌是桌主指定的，所以沒有洗牌可以驗證。
fair-offer = 你的瀏覽器可以重做一次洗牌，確認沒有人挑過牌。
fair-verify = 驗證這次發牌
fair-right = 發牌驗證通過。
fair-right-text = 伺服器事先就定好了洗牌方式，發出來的正是這些牌。
fair-wrong = 發牌不符。
fair-wrong-text = 這和伺服器事先承諾的不一樣。
fair-unsure = 這次發牌無法完整檢查。
fair-unsure-text = 能檢查的部分都正確。
fair-details = 檢查了哪些項目
fair-false = 不成立：{ $claim }
fair-seed = 種子
fair-commitment = 承諾值
fair-tournament = 錦標賽的承諾值
fair-entropy = 有 { $count } 位玩家加入了自己的亂數。

## Tournaments and leagues

league-season = 第 { $season } 季
league-players = { $count } 位玩家
cup-entrants = { $count } 位參賽者
cup-still-in = { $count } 人仍在參賽
cup-stayed = { $count } 人完賽
league-length = 共 { $count } 場，每場 { $rounds } 局
cup-length = 共 { $count } 輪，每輪 { $rounds } 局
cup-table-size = 每桌 { $count } 人
cup-turn-time = 每步 { $duration }
cup-house-rules = 自訂規則
cup-for-bots = 限機器人帳號
cup-private = 私人
cup-run-by = 由{ $name }主辦

league-in-play = 第 { $stage } 場進行中（共 { $stages } 場）
league-game-over = 第 { $stage } 場已結束（共 { $stages } 場）
league-starts = 第 { $stage } 場（共 { $stages } 場）於 { $time } 開始
cup-called-off = 已取消
cup-won-by = 冠軍：{ $winners }
cup-others = 另外 { $count } 人
cup-no-winner = 已結束，沒有冠軍
cup-starts = { $time } 開始
cup-waiting = 等待主辦人開賽
cup-in-play = 第 { $stage } 輪（共 { $stages } 輪） · { $count } 桌進行中
cup-stage-over = 第 { $stage } 輪已結束（共 { $stages } 輪）
cup-stage-held = 第 { $stage } 輪已結束（共 { $stages } 輪） · 等主辦人開始下一輪

cup-end-organiser = 主辦人提前結束了比賽。
cup-end-gone = 主辦人已離開，比賽無法繼續。
cup-end-few = 參賽者不到兩人，比賽無法繼續。
cup-end-expired = 等了 60 天，主辦人都沒有開始新的一輪。
cup-end-early = 比賽提前結束了。
cup-cancelled = 主辦人在第一輪開始前取消了比賽。
league-cancelled = 主辦人在第一場開始前取消了比賽。

cup-removed = 你已被移出這個錦標賽。
league-removed = 你已被移出這個聯賽。
cup-withdrawn = 你已從這個錦標賽退賽。
cup-absent = 你整場缺席，已從這個錦標賽退賽。
league-absent = 你連續缺席三場，已從這個聯賽退賽。
entry-barred = 你不能再報名。
league-return = 重新加入就能從下一場開始玩，積分會保留。
cup-return = 重新報名就能從第 { $stage } 輪開始玩，積分會保留。
entry-return-full = 目前已額滿，有名額空出來時可以重新報名。
league-return-late = 本季最後一場已經開始，你可以下一季再加入。
cup-return-late = 最後一輪已經開始，來不及重新報名了。
cup-left = 你退出了這個錦標賽。
cup-not-entered = 你已不在這個錦標賽的參賽名單中。

cup-missing-title = 無法顯示這個錦標賽
cup-missing = 沒有這個錦標賽，或者它是你沒參加的私人錦標賽。
cup-missing-yours = 如果這是你的錦標賽，請在這部裝置上登入。
cup-sign-in = 登入
cup-hidden = 這是私人比賽，只有參加的人看得到賽況。
cup-enter-again = 重新報名
cup-see-others = 其他錦標賽
entry-dead-title = 這個邀請連結已失效
entry-dead = 錦標賽已進入最後一輪，或已經結束。
entry-dead-weekly = 如果是每週牌局，下一季開始時，這個連結就能再用。
entry-sign-in = 已參加請登入
cup-how-to-play = 玩法說明

cup-enter = 報名錦標賽
league-join = 加入聯賽
league-join-again = 重新加入
cup-leave = 退出錦標賽
league-leave = 退出聯賽
entry-leave-warning = 之後不會再替你安排座位。
entry-leave-game = 你目前的牌局會繼續，除非你也離開那場牌局。
entry-invited = 有人邀請你參加。
entry-decline = 婉拒
entry-declined = 你婉拒了邀請。
entry-entered = 你已報名。下一輪開始時，這個頁面會帶你到你的牌桌。
entry-no-more = 不會再有下一輪，所以你之後沒有牌局了。
league-closed = 本季最後一場已經開始，你可以下一季再加入。
cup-closed = 最後一輪已經開始，報名截止了。
entry-bots-only = 這個錦標賽限機器人帳號參加，須透過 API 報名。
entry-full = 錦標賽已額滿。
entry-forced = 為了讓牌局順暢，沒得選的時候會自動替你出牌。
entry-may-sit-out = 哪一場沒空，都可以不出賽。
entry-late = 現在報名，會從第 { $stage } 輪開始玩。
entry-go-to-table = 前往你的牌桌

cup-list-title = 錦標賽
cup-list-yours = 你的比賽
cup-list-open = 公開報名
cup-list-finished = 已結束
cup-list-empty = 目前沒有進行中的公開錦標賽。
weekly-link = 發起每週牌局
cup-new = 舉辦錦標賽
cup-invitations = 邀請
cup-list-out = 你已不再參賽的錦標賽
entry-invites-you = { $name }邀請你參加。
entry-join = 加入
entry-join-named = 加入「{ $name }」
entry-decline-named = 婉拒「{ $name }」

cup-link-title = 找人來參加
cup-link-note = 有連結的人都能報名，不用註冊。
organise-title = 你是主辦人
cup-tables = 牌桌
league-games = 牌局
cup-which = 選擇牌桌
league-which = 選擇場次
cup-unfinished = 仍在進行
cup-no-tables = 沒有進行中的牌桌。
cup-stage = 第 { $number } 輪
league-game = 第 { $number } 場
cup-table = 第 { $number } 桌
cup-round = 第 { $round } 局，共 { $rounds } 局
cup-waited = 已等 { $duration }
cup-missed = 已超時 { $count } 次

standings-title = 戰績表
standings-this-season = 本季
standings-all-seasons = 所有賽季
standings-big = 用大螢幕顯示
standings-download = 下載成試算表
standings-how = 積分怎麼算
standings-how-points = 每場牌局中，每贏過一位玩家得 2 積分，平手得 1 積分。
standings-how-score = 得分是你在牌局裡實際拿到的分數，積分相同時用來分高下。
standings-how-missed = 中途離開或整場缺席的牌局沒有積分，也不會提高你的得分。
standings-all-title = 所有賽季的總戰績
standings-empty = 還沒有人報名。
standings-player = 玩家
standings-points = 積分
standings-per-game = 每場平均
standings-score = 得分
standings-rank = 排名第 { $rank }
standings-you = 你
standings-games = { $count } 場
standings-no-games = 尚未出賽
standings-own-score = 得分{ "\u00A0" }{ $score }
standings-removed = 已移除
standings-withdrawn = 已退賽
standings-pts = 積分
standings-big-label = 戰績表：排名、玩家、積分和得分
standings-see-all = 完整戰績表
standings-back = 回到錦標賽

league-past-winners = 歷屆冠軍
league-earlier = 顯示更早的賽季
league-earlier-hidden = 更早的賽季只有已加入的人看得到。
league-over = 本季已結束
league-go-to-season = 前往第 { $season } 季
league-no-next = 下一季還沒開始。
cup-play-again = 再辦一次
league-succeed = 主辦人已無法繼續主辦。誰開始下一季，就由誰主辦。
league-next-note = 下一季的成員、設定和連結都不變，積分從零算起。
league-start-next = 開始下一季

league-link-title = 把這個連結傳給大家
league-link-note = 有連結的人都能加入，不用註冊。每一季都用同一個連結。
league-next-game = 下一場
league-you-away = 你請假到 { $time }，所以這場不出賽。
league-you-out = 你這場不出賽，之後那場會照常參加。
league-you-in = 你會出賽。牌局開始時，這個頁面會帶你到你的牌桌。
league-sit-out = 我這場沒空
league-count-in = 算我一份
league-calendar = 加入行事曆
league-change-away = 變更請假時間
league-overrun = 如果到時目前這場還沒打完，下一場就會順延。
league-playing = 出賽
league-sitting-out = 不出賽
league-away-until = 請假到 { $time }
league-partial = 這裡只列出戰績表上顯示的人。
league-needs-two = 一場至少要兩個人。人數不夠就跳過這場，聯賽照常繼續。

organise-settings-title = 設定與邀請
organise-call-off = 取消比賽
cup-call-off-warning = 這會為所有人取消整個錦標賽。
cup-end = 打完這輪就結束
cup-end-warning = 第 { $stage } 輪將是最後一輪，這輪的牌局仍然算數。
organise-too-few = 每輪至少要 2 位參賽者，目前有 { $count } 位。
organise-waits = 還要等 { $count } 桌打完才能開始下一輪。下方會顯示各桌輪到誰。
organise-start = 開始第 { $stage } 輪
organise-remove = 移除
organise-remove-named = 移除{ $name }
organise-remove-warning = 之後不會再替{ $name }（@{ $username }）安排座位，對方也不能重新報名或奪冠。如果對方正在牌局中，機器人會立刻接手，那場也不會得到積分。
league-start = 現在就開一場
league-start-warning = 所有出賽的人會立刻入座，這場會算進本季。
league-start-replaces = 如果下一場預定在一小時內開始，就由這場取代；否則那場仍會照常進行。
league-call-off-warning = 這會為所有人取消整個賽季。
league-end = 結束本季
league-end-warning = 第 { $stage } 場將是本季最後一場，之後你可以開始新的賽季。
organise-not-yours = 只有主辦人能變更設定。
organise-ended = 比賽已結束，無法再變更設定。
organise-back = 回到「{ $name }」
organise-invite = 邀請
organise-invite-label = 用使用者名稱邀請
organise-invite-hint = 使用者名稱在各人的「帳號」頁面上。其他人可以用連結加入。
organise-one-name = 一次請填一個使用者名稱。
organise-no-user = 找不到使用者名稱是 { $username } 的人。
organise-unanswered = 等待回覆
organise-withdraw = 收回
organise-withdraw-named = 收回給{ $name }的邀請
organise-heir-title = 交給別人主辦
organise-hand-over = 移交
organise-heir = 新主辦人
organise-heir-note = 新主辦人會接手設定，並負責開始下一季。
organise-no-heir = 等有其他人加入後，才能移交。
organise-heir-warning = { $name }將成為主辦人，之後只有對方能交還給你。
organise-handed-over = 現在由{ $name }擔任主辦人。

cup-new-advice = 想一個晚上打完，每步給一分鐘；想打一整季，每步可以給幾天。
cup-open = 建立錦標賽
cup-name = 錦標賽名稱
cup-stages = 輪數
cup-stages-hint = 每一輪每人打一場。
cup-advance = 之後各輪何時開始
cup-advance-auto = 立刻開始
cup-advance-manual = 由我決定
cup-visibility = 誰可以報名和觀戰
cup-more = 更多設定
cup-seats = 每桌人數
cup-rounds = 每場局數
cup-rounds-usual = 和人數相同
cup-pairing = 分桌方式
cup-pairing-swiss = 依戰績
cup-pairing-mix = 優先配新對手
cup-pool = 參賽對象
cup-pool-people = 真人
cup-pool-bots = 機器人帳號
cup-first-stage = 第一輪開始時間
cup-first-stage-hint = 留空的話，就由你自己開賽。
cup-spare = 多出的座位
cup-spare-bots = 由機器人補上
cup-spare-empty = 空著
cup-spare-hint = 每桌至少三位玩家，不夠時由機器人補上。
cup-time-off = 等請假的人
cup-time-off-no = 否
cup-time-off-yes = 是
cup-time-off-hint = 只要有一場在等人，所有人的下一輪都得跟著等。
league-time-off-hint = 只要有一場在等人，所有人的下一場都可能延後。
cup-invite-example = meiling, zhihao
cup-invite-hint = 使用者名稱在各人的「帳號」頁面上。你也會拿到可以傳給別人的連結。
organise-settings = 設定
organise-name = 名稱
league-stages = 本季場數
organise-rules = 自訂規則
league-pace-advice = 想一個晚上打完，請選 3 局、每步 5 分鐘。想用一週慢慢打，請選 1 局、每步 8 小時，並等請假的人。
league-pace-forced = 在每步時限為一小時以上時加入的人，沒得選的時候會自動出牌。在這裡變更時限，不會改變已加入者的這項設定。
organise-begun = 已經開始的牌局會沿用開始時的設定。
organise-save = 儲存變更
organise-saved = 變更已儲存。

weekly-title = 每週牌局
weekly-about = 選個時間，傳一個連結，之後每週就會自動開打。
weekly-name = 聯賽名稱
weekly-name-example = 家庭聯賽
weekly-pace = 你們想怎麼玩？
weekly-evening = 約一個晚上一起玩
weekly-evening-about = 一口氣打三局，每步最多 5 分鐘。
weekly-week = 用一週慢慢玩
weekly-week-about = 只打一局，每天上來看幾次，每步最多 8 小時。除了日本排七以外，沒得選的時候會自動替你出牌。
weekly-note = 一季為期 12 週。有你的連結的人才能加入。
weekly-start = 發起每週牌局
weekly-day = 星期幾
weekly-days = 星期幾
weekly-no-day = 請至少選一天。
weekly-time = 時間
weekly-often = 多久一次
weekly-every =
    { $count ->
        [1] 每週
       *[other] 每 { $count } 週
    }
weekly-zone = 時區
weekly-zone-hint = 每個人看到的都是自己當地的時間。
weekly-region =
    { $region ->
        [Africa] 非洲
        [America] 美洲
        [Antarctica] 南極洲
        [Arctic] 北極
        [Asia] 亞洲
        [Atlantic] 大西洋
        [Australia] 澳洲
        [Europe] 歐洲
        [Indian] 印度洋
        [Pacific] 太平洋
       *[other] { $region }
    }
