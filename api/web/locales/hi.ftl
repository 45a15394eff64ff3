### Hindi, translated by a language model. docs/languages.md says how to send a correction.

### Glossary
### Sevens (the card game) = बादाम सत्ती; a seven = सत्ती; card = पत्ता; row = लाइन
### hearts, diamonds, clubs, spades = पान, ईंट, चिड़ी, हुकुम; ace, king, queen, jack = इक्का, बादशाह, बेगम, गुलाम
### game = गेम; round = राउंड; table = टेबल; seat = सीट; deal = बाँट; dealer = डीलर
### turn = बारी; move = चाल; play a card = चलना; pass = पास; forced move = मजबूरी की चाल
### go out = पत्ते खत्म होना; bust = आउट; place = स्थान; rank = रैंक; standings = रैंकिंग
### point = पॉइंट; score = स्कोर; pips = अंक; pot = पॉट; ante = बूट; chips = चिप्स; stake = दाँव
### queue = कतार; autoplay = ऑटोप्ले; hint = हिंट; bot = बॉट; house rules = घर के नियम
### host = होस्ट; guest = गेस्ट; invitation = न्योता; notice = नोटिफ़िकेशन; time off = छुट्टी
### tournament = टूर्नामेंट; league = लीग; season = सीज़न; stage = चरण; organiser = आयोजक
### discard face down = पत्ता उल्टा रखना; dead row = बंद लाइन
### wrap = घूमती लाइन; link = लिंक; tunnel = सुरंग
### A card's name may be masculine or feminine, so no verb agrees with it and no postposition follows it.

## The language itself

language-name = हिन्दी
language-also-for = { "" }
language-game = { "Badam Satti" }
language-sentence-gap = { " " }

## Notices, which are sent to a phone, a chat or a mail

list-of-two = { $first } और { $second }
list-of-three = { $first }, { $second } और { $third }
list-of-many = { $first }, { $second } और { $others } अन्य
time-weekday =
    { $day ->
        [mon] सोम
        [tue] मंगल
        [wed] बुध
        [thu] गुरु
        [fri] शुक्र
        [sat] शनि
       *[sun] रवि
    }
time-month =
    { $month ->
        [jan] जनवरी
        [feb] फ़रवरी
        [mar] मार्च
        [apr] अप्रैल
        [may] मई
        [jun] जून
        [jul] जुलाई
        [aug] अगस्त
        [sep] सितंबर
        [oct] अक्टूबर
        [nov] नवंबर
       *[dec] दिसंबर
    }
time-this-week = { $weekday } { $clock } { $zone }
time-with-date = { $weekday }, { $day } { $month }, { $clock } { $zone }
notice-bot-name = { $name } [बॉट]
notice-someone = किसी खिलाड़ी
notice-a-bot = एक बॉट
notice-your-game = आपके गेम
notice-your-game-with = { $others } के साथ आपके गेम
notice-the-game = गेम
notice-the-game-with = { $others } के साथ वाले गेम
notice-your-turn =
    { $reader ->
       *[you] { $game } में आपकी बारी है। { $time } तक चाल चलें।
        [named] { $name }, { $game } में आपकी बारी है। { $time } तक चाल चलें।
    }
notice-turn-expiring =
    { $reader ->
       *[you] { $game } में अब भी आपकी बारी है। { $time } तक चाल चलें।
        [named] { $name }, { $game } में अब भी आपकी बारी है। { $time } तक चाल चलें।
    }
notice-timed-out =
    { $reader ->
       *[you] { $game } में आपका समय खत्म हो गया, इसलिए आपकी तरफ़ से चाल चल दी गई।
        [named] { $game } में { $name } का समय खत्म हो गया, इसलिए उनकी तरफ़ से चाल चल दी गई।
    }
notice-timed-out-again =
    { $reader ->
       *[you] { $game } में आपका समय फिर खत्म हो गया, इसलिए अब ऑटोप्ले खेल रहा है।
        [named] { $game } में { $name } का समय फिर खत्म हो गया, इसलिए अब ऑटोप्ले खेल रहा है।
    }
notice-invited =
    { $reader ->
       *[you] { $host } ने आपको { $game } में बुलाया है।
        [named] { $host } ने { $name } को { $game } में बुलाया है।
    }
notice-invited-unnamed =
    { $reader ->
       *[you] { $host } ने आपको बादाम सत्ती खेलने बुलाया है।
        [named] { $host } ने { $name } को बादाम सत्ती खेलने बुलाया है।
    }
notice-game-started = { $game } में पत्ते बँट गए हैं।
notice-round-ended = { $game } में एक राउंड खत्म हो गया है।
notice-game-cancelled = { $game } की टेबल बंद हो गई है।
notice-game-news = { $game } में कुछ नया हुआ है।
notice-you-won = { $game } में आपकी जीत हुई।
notice-you-shared-win = { $game } में { $winners } के साथ आपकी साझा जीत हुई।
notice-others-won = { $game } में { $winners } की जीत हुई।
notice-bots-won =
    { $count ->
        [one] { $game } में { $count } बॉट की जीत हुई।
       *[other] { $game } में { $count } बॉट की साझा जीत हुई।
    }
notice-nobody-won = { $game } में कोई नहीं जीता।
notice-test =
    { $reader ->
       *[you] यह टेस्ट है: Sevens के नोटिफ़िकेशन आपको यहाँ मिलेंगे।
        [named] यह टेस्ट है: Sevens के नोटिफ़िकेशन { $name } को यहाँ मिलेंगे।
    }
notice-tournament-invited =
    { $reader ->
       *[you] { $organiser } ने आपको टूर्नामेंट { $tournament } में बुलाया है।
        [named] { $organiser } ने { $name } को टूर्नामेंट { $tournament } में बुलाया है।
    }
notice-season-invited =
    { $reader ->
       *[you] { $organiser } ने { $tournament } के सीज़न { $season } में आपके लिए जगह रखी है।
        [named] { $organiser } ने { $tournament } के सीज़न { $season } में { $name } के लिए जगह रखी है।
    }
notice-with-next-game = { $invitation } अगला गेम: { $time }।
notice-stage-soon = { $tournament } का अगला गेम जल्द शुरू होगा: { $time }।
notice-withdrawn =
    { $reader ->
       *[you]
            { $games ->
                [1] एक गेम में एक भी चाल न चलने की वजह से टूर्नामेंट { $tournament } से आपका नाम कट गया।
               *[other] लगातार { $games } गेम न खेलने की वजह से टूर्नामेंट { $tournament } से आपका नाम कट गया।
            }
        [named]
            { $games ->
                [1] एक गेम में एक भी चाल न चलने की वजह से टूर्नामेंट { $tournament } से { $name } का नाम कट गया।
               *[other] लगातार { $games } गेम न खेलने की वजह से टूर्नामेंट { $tournament } से { $name } का नाम कट गया।
            }
    }
notice-with-way-back = { $withdrawal } आगे खेलने के लिए फिर से जुड़ें।
notice-you-won-tournament = आपने टूर्नामेंट { $tournament } जीत लिया।
notice-you-shared-tournament = टूर्नामेंट { $tournament } में { $winners } के साथ आपकी साझा जीत हुई।
notice-others-won-tournament = { $winners } ने टूर्नामेंट { $tournament } जीत लिया।
notice-tournament-no-winner = टूर्नामेंट { $tournament } बिना किसी विजेता के खत्म हो गया।
notice-tournament-called-off =
    { $reason ->
        [ended_by_organiser] आयोजक ने टूर्नामेंट { $tournament } रद्द कर दिया।
        [organiser_left] आयोजक के चले जाने से टूर्नामेंट { $tournament } रद्द हो गया।
        [too_few_entrants] टूर्नामेंट { $tournament } रद्द हो गया, क्योंकि दो लोग भी नहीं जुड़े।
        [expired] टूर्नामेंट { $tournament } रद्द हो गया, क्योंकि उसे शुरू ही नहीं किया गया।
       *[other] टूर्नामेंट { $tournament } रद्द हो गया।
    }

## Mails

mail-subject-turns = बादाम सत्ती के { $count } गेम में आपकी बारी है
mail-subject-news = आपके बादाम सत्ती के गेम की खबर
mail-take-turn = अपनी चाल चलें
mail-open-game = गेम खोलें
mail-open-tournament = टूर्नामेंट खोलें
mail-more = इनके अलावा { $count } और।
mail-all-games = अपने सभी गेम देखें
mail-unsubscribe = ये ईमेल बंद करें
mail-confirm-subject = Sevens के लिए अपना ईमेल पता कन्फ़र्म करें
mail-confirm-text = किसी ने यह पता ताश के गेम Sevens को दिया है। अगर आपने दिया है, तो तीन दिन के अंदर इसे कन्फ़र्म करें।
mail-confirm-button = यह पता कन्फ़र्म करें
mail-confirm-ignore = अगर आपने नहीं दिया, तो कुछ न करें। कन्फ़र्म होने तक इस पते पर कोई और ईमेल नहीं आएगा।
mail-sign-in-subject = Sevens में साइन इन करें
mail-sign-in-text = { $name } ({ $username }) के नाम से साइन इन करें।
mail-sign-in-button = साइन इन करें
mail-sign-in-warning = लिंक 15 मिनट तक, सिर्फ़ एक बार चलता है। इसे किसी को न भेजें। अगर आपने इसे नहीं माँगा, तो कुछ न करें।
mail-farewell-subject = यह पता अब आपके Sevens खाते से नहीं जुड़ा है
mail-farewell-replaced = Sevens खाते { $username } में अब इसकी जगह दूसरा पता है।
mail-farewell-removed = यह पता Sevens खाते { $username } से हटा दिया गया है।
mail-farewell-advice = अगर यह आपने नहीं किया, तो अपना पासवर्ड बदलें या सर्वर चलाने वाले को बताएँ।
mail-farewell-button = अपना खाता खोलें

## Previews of links in a chat, and pages that the server draws

preview-game-title = बादाम सत्ती का गेम
preview-game = { $host } ने आपको { $players } खिलाड़ियों की टेबल पर बादाम सत्ती खेलने बुलाया है। आइए, बिना साइन अप किए खेलिए।
preview-tournament = { $organiser } ने आपको बादाम सत्ती के टूर्नामेंट में बुलाया है। बिना साइन अप किए जुड़ें।
faulty-app-title = इस ऐप की रिक्वेस्ट में गड़बड़ है
faulty-app-text = इसके साथ कुछ भी शेयर नहीं किया गया। इसे बनाने वाले के लिए यह जानना ज़रूरी है:
faulty-app-back = ऐप पर वापस जाएँ

## The table

card-name =
    { $suit ->
        [clubs] चिड़ी
        [diamonds] ईंट
        [hearts] पान
       *[spades] हुकुम
    } { $rank ->
        [J] का गुलाम
        [Q] की बेगम
        [K] का बादशाह
        [A] का इक्का
       *[other] का { $rank }
    }
card-pass = पास
card-discarded = उल्टा रखा पत्ता: { $card }
card-face-down = उल्टा रखा पत्ता
bot-name =
    { $bot ->
        [Pip] पिप
        [Juno] जूनो
        [Otto] ओटो
        [Fizz] फ़िज़
        [Bolt] बोल्ट
        [Cleo] क्लियो
        [Dot] डॉट
        [Gus] गस
        [Hazel] हेज़ल
        [Ivy] आइवी
        [Kit] किट
        [Lulu] लूलू
        [Milo] माइलो
        [Nova] नोवा
        [Rex] रेक्स
       *[Ziggy] ज़िगी
    }
preset-fan-tan = फ़ैन टैन
preset-places = स्थान की होड़
preset-badam = बादाम सत्ती
preset-shichi = शिची नाराबे
preset-tunnel = नाराबे सुरंग
preset-pai-qi = पाई ची
preset-fan-tan-about = क्लासिक। जिसके पत्ते पहले खत्म, पॉट उसका।
preset-places-about = सब अपने पत्ते खत्म होने तक खेलते हैं।
preset-badam-about = भारत से। बड़े पत्ते बचे, तो बड़ा नुकसान।
preset-shichi-about = जापान से। बस तीन पास मिलते हैं।
preset-tunnel-about = शिची नाराबे, घूमती लाइनों के साथ।
preset-pai-qi-about = ताइवान से। अटके, तो एक पत्ता उल्टा रखें।
preset-unnamed = आपके चुने हुए गेम
bot-account = { $name } [बॉट]
bot-marked = बॉट { $name }
seat-you = आप
seat-you-listed = आप
table-quick = झटपट मैच
table-bots = बॉट से मुकाबला
table-yours = आपकी टेबल
table-hosted = { $name } की टेबल
table-bots-few = बॉट { $names } से मुकाबला
table-bots-many = बॉट { $first }, { $second } और { $count } अन्य से मुकाबला
table-pot-chips =
    { $pot ->
        [one] पॉट: { $pot } चिप
       *[other] पॉट: { $pot } चिप्स
    }
table-pot-points = पॉट: { $pot } पॉइंट
table-ended = { $rounds } राउंड के बाद खत्म
table-round =
    { $target ->
        [true] राउंड { $round } (अधिकतम { $rounds })
       *[false] राउंड { $round }/{ $rounds }
    }
table-round-now =
    { $target ->
        [true] अभी राउंड { $round } (अधिकतम { $rounds })
       *[false] अभी राउंड { $round }/{ $rounds }
    }
seat-place =
    { $busted ->
        [true] आउट, { $place }
       *[false] { $place }
    }
turn-other = { $name } की बारी
turn-away = { $name } { $time } तक छुट्टी पर हैं
turn-out = आपका राउंड पूरा हुआ ({ $place } स्थान)।
seat-score-points =
    { $who ->
        [you] आपका स्कोर: { NUMBER($score, signDisplay: "exceptZero") } पॉइंट
       *[other] { $name } का स्कोर: { NUMBER($score, signDisplay: "exceptZero") } पॉइंट
    }
seat-score-chips =
    { $who ->
        [you]
            { $chips ->
                [one] आपका स्कोर: { NUMBER($score, signDisplay: "exceptZero") } पॉइंट, { NUMBER($chips, signDisplay: "exceptZero") } चिप
               *[other] आपका स्कोर: { NUMBER($score, signDisplay: "exceptZero") } पॉइंट, { NUMBER($chips, signDisplay: "exceptZero") } चिप्स
            }
       *[other]
            { $chips ->
                [one] { $name } का स्कोर: { NUMBER($score, signDisplay: "exceptZero") } पॉइंट, { NUMBER($chips, signDisplay: "exceptZero") } चिप
               *[other] { $name } का स्कोर: { NUMBER($score, signDisplay: "exceptZero") } पॉइंट, { NUMBER($chips, signDisplay: "exceptZero") } चिप्स
            }
    }
result-round-won =
    { $who ->
        [you] आपने राउंड { $round } जीता
       *[other] { $name } ने राउंड { $round } जीता
    }
result-round-shared =
    { $who ->
        [among] राउंड { $round } में साझा जीत: { $names }
       *[other] राउंड { $round } में साझा जीत: { $names }
    }
result-game-won =
    { $who ->
        [you] आपने गेम जीत लिया
        [among] साझा जीत: { $names }
       *[other]
            { $count ->
                [one] { $names } ने गेम जीत लिया
               *[other] साझा जीत: { $names }
            }
    }
result-no-winner = सबने गेम छोड़ा या बिना खेले गँवाया, इसलिए कोई नहीं जीता
rule-players = { $players } खिलाड़ी
rule-target = { NUMBER($target, signDisplay: "exceptZero") } पॉइंट तक
rule-rounds = { $rounds } राउंड
rule-most-rounds = अधिकतम { $rounds } राउंड
rule-stake =
    { $stake ->
        [0] बिना दाँव
        [one] हर पॉइंट पर { $stake } चिप
       *[other] हर पॉइंट पर { $stake } चिप्स
    }
rule-clock = हर बारी { $duration }
rule-time-off = छुट्टी की छूट
rule-ace =
    { $ace ->
        [low] इक्का छोटा
       *[high] इक्का बड़ा
    }
rule-card-opens = पहली चाल: { $card }
rule-left-opens = डीलर के बाएँ से शुरू
rule-scoring =
    { $scoring ->
        [cards] पत्तों से स्कोर
        [pips] अंकों से स्कोर
        [places] स्थान से स्कोर
       *[pot] पॉट से स्कोर
    }
rule-passes = { $passes } पास
rule-wrap =
    { $wrap ->
        [tunnel] सुरंग
       *[link] इक्का-बादशाह लिंक
    }
rule-rated = रेटेड
rule-preset-deal = पहले से तय पत्ते
rule-private = प्राइवेट
event-played =
    { $who ->
        [you]
            { $by ->
                [queue] आपकी चाल: { $card } (कतार से)
                [bot] आपके लिए बॉट की चाल: { $card }
                [timeout] समय खत्म, आपके लिए बॉट की चाल: { $card }
                [autoplay] आपके लिए ऑटोप्ले की चाल: { $card }
               *[player] आपकी चाल: { $card }
            }
       *[other]
            { $by ->
                [queue] { $name } की चाल: { $card } (कतार से)
                [bot] { $name } के लिए बॉट की चाल: { $card }
                [timeout] समय खत्म, { $name } के लिए बॉट की चाल: { $card }
                [autoplay] { $name } के लिए ऑटोप्ले की चाल: { $card }
               *[player] { $name } की चाल: { $card }
            }
    }
event-passed =
    { $who ->
        [you]
            { $by ->
                [queue] आपने पास किया (कतार से)
                [bot] आपके लिए बॉट ने पास किया
                [timeout] समय खत्म, आपके लिए बॉट ने पास किया
                [autoplay] आपके लिए ऑटोप्ले ने पास किया
               *[player] आपने पास किया
            }
       *[other]
            { $by ->
                [queue] { $name } ने पास किया (कतार से)
                [bot] { $name } के लिए बॉट ने पास किया
                [timeout] समय खत्म, { $name } के लिए बॉट ने पास किया
                [autoplay] { $name } के लिए ऑटोप्ले ने पास किया
               *[player] { $name } ने पास किया
            }
    }
event-discarded =
    { $who ->
        [you]
            { $by ->
                [bot] आपके लिए बॉट ने पत्ता उल्टा रखा: { $card }
                [timeout] समय खत्म, आपके लिए बॉट ने पत्ता उल्टा रखा: { $card }
                [autoplay] आपके लिए ऑटोप्ले ने पत्ता उल्टा रखा: { $card }
               *[player] आपने पत्ता उल्टा रखा: { $card }
            }
       *[other]
            { $by ->
                [bot] { $name } के लिए बॉट ने पत्ता उल्टा रखा: { $card }
                [timeout] समय खत्म, { $name } के लिए बॉट ने पत्ता उल्टा रखा: { $card }
                [autoplay] { $name } के लिए ऑटोप्ले ने पत्ता उल्टा रखा: { $card }
               *[player] { $name } ने पत्ता उल्टा रखा: { $card }
            }
    }
event-face-down =
    { $who ->
        [you]
            { $by ->
                [bot] आपके लिए बॉट ने एक पत्ता उल्टा रखा
                [timeout] समय खत्म, आपके लिए बॉट ने एक पत्ता उल्टा रखा
                [autoplay] आपके लिए ऑटोप्ले ने एक पत्ता उल्टा रखा
               *[player] आपने एक पत्ता उल्टा रखा
            }
       *[other]
            { $by ->
                [bot] { $name } के लिए बॉट ने एक पत्ता उल्टा रखा
                [timeout] समय खत्म, { $name } के लिए बॉट ने एक पत्ता उल्टा रखा
                [autoplay] { $name } के लिए ऑटोप्ले ने एक पत्ता उल्टा रखा
               *[player] { $name } ने एक पत्ता उल्टा रखा
            }
    }
event-left =
    { $who ->
        [you] आपने गेम छोड़ दिया
       *[other] { $name } ने गेम छोड़ दिया
    }
event-ended = गेम खत्म हुआ
event-sevens =
    { $who ->
        [you]
            { $count ->
                [one] आपने सत्ती रखी: { $cards }
               *[other] आपने सत्तियाँ रखीं: { $cards }
            }
       *[other]
            { $count ->
                [one] { $name } ने सत्ती रखी: { $cards }
               *[other] { $name } ने सत्तियाँ रखीं: { $cards }
            }
    }
event-bust =
    { $who ->
        [you]
            { $count ->
                [one] पास नहीं बचे, इसलिए आप आउट। आपका { $count } पत्ता टेबल पर रखा गया
               *[other] पास नहीं बचे, इसलिए आप आउट। आपके { $count } पत्ते टेबल पर रखे गए
            }
       *[other]
            { $count ->
                [one] पास नहीं बचे, इसलिए { $name } आउट। उनका { $count } पत्ता टेबल पर रखा गया
               *[other] पास नहीं बचे, इसलिए { $name } आउट। उनके { $count } पत्ते टेबल पर रखे गए
            }
    }
event-dealt =
    { $who ->
        [you] आपने राउंड { $round } के पत्ते बाँटे
       *[other] { $name } ने राउंड { $round } के पत्ते बाँटे
    }
event-won =
    { $who ->
        [you] आपने राउंड { $round } जीता
       *[other] { $name } ने राउंड { $round } जीता
    }
event-heading = चालें
event-since = आपके पिछली बार देखने के बाद
event-missed = जो चालें आपने नहीं देखीं
event-dismiss = ठीक है
event-review = खत्म हुए राउंड दोबारा देखें और परखें
seat-excluded = आप इस गेम से बाहर हैं, और इसके पॉइंट आपको नहीं मिलेंगे। आपकी जगह बॉट खेल रहा है।
seat-was-excluded = आपको इस गेम से बाहर कर दिया गया था, इसलिए इसके पॉइंट नहीं मिले। आगे बॉट ने खेला।
seat-left =
    { $hold ->
        [0] आपने गेम छोड़ दिया। आपकी जगह बॉट खेल रहा है।
        [one] आपने गेम छोड़ दिया। आपकी जगह बॉट खेल रहा है, और आपकी { $hold } चिप अलग रखी गई है।
       *[other] आपने गेम छोड़ दिया। आपकी जगह बॉट खेल रहा है, और आपके { $hold } चिप्स अलग रखे गए हैं।
    }
seat-had-left = आपने गेम छोड़ दिया, और आगे बॉट ने खेला।
seat-forfeited = आपका समय खत्म हो गया और आपने एक भी चाल नहीं चली, इसलिए आपने यह गेम गँवा दिया और टूर्नामेंट से आपका नाम कट गया।
seat-late = { $timeouts } बार आपका समय खत्म हुआ, और आपके लिए बॉट ने चाल चली।
seat-late-auto = { $timeouts } बार आपका समय खत्म हुआ, इसलिए आपके लिए ऑटोप्ले खेल रहा है।
seat-was-late-auto = { $timeouts } बार आपका समय खत्म हुआ, इसलिए आपके लिए ऑटोप्ले ने खेला।
seat-all-auto = आपकी हर बारी में ऑटोप्ले खेल रहा है।
room-nobody-came = समय रहते कोई नहीं बैठा, इसलिए टेबल बंद हो गई।
room-expired = टेबल भरने से पहले ही उसका समय खत्म हो गया।
room-closed =
    { $who ->
        [you] आपने टेबल बंद कर दी।
       *[other] होस्ट ने टेबल बंद कर दी।
    }
room-you-declined = आपने न्योते के लिए मना कर दिया।
room-withdrawn = अब आपके लिए सीट नहीं रखी गई है।
room-missed = गेम आपके बिना शुरू हो गया।
room-you-left = आपने टेबल छोड़ दी।
room-removed = होस्ट ने आपको इस टेबल से हटा दिया।
room-lapsed = आपका न्योता खत्म हो गया है।
table-sign-in-title = यह गेम देखने के लिए साइन इन करें
table-players-only = प्राइवेट गेम सिर्फ़ उसके खिलाड़ियों को दिखता है।
table-sign-in-ways = साइन इन के सभी तरीके देखें
table-private = टेबल प्राइवेट है, इसलिए सिर्फ़ उस पर बैठे लोग ही उसे देख सकते हैं।
table-open-new = नई टेबल खोलें
table-unknown = ऐसा कोई गेम नहीं है, या वह प्राइवेट है और आप उसमें नहीं हैं।
table-sign-in = साइन इन करें
table-hidden = यह गेम नहीं दिखाया जा सकता
table-leave = गेम छोड़ें
table-leave-bot = आपकी जगह बॉट गेम पूरा करेगा, और उसकी हार-जीत आपकी होगी।
table-leave-points = इस गेम से आपको न पॉइंट मिलेंगे, न 0 से ज़्यादा स्कोर। टूर्नामेंट में आपका नाम बना रहेगा। पर अगर यहाँ आपका समय खत्म हुआ था और आपने एक भी चाल नहीं चली, तो नाम कट जाएगा।
table-just-started = गेम अभी-अभी शुरू हुआ है।
seat-away =
    { $who ->
        [you] आप { $time } तक छुट्टी पर हैं।
       *[other] { $name } { $time } तक छुट्टी पर हैं।
    }
seat-clock-stops = तब तक यहाँ घड़ी रुकी रहेगी।
seat-clock-runs = इस टेबल पर छुट्टी की छूट नहीं है।
rule-house = घर के नियम
rule-house-variant = { $game }, घर के नियमों से
table-help = कैसे खेलें
table-watching = आप दर्शक हैं
table-tournament = टूर्नामेंट
table-sound = आवाज़
table-board = टेबल पर पत्ते
table-row =
    { $shape ->
        [empty]
            { $suit ->
                [clubs] अभी चिड़ी का कोई पत्ता नहीं
                [diamonds] अभी ईंट का कोई पत्ता नहीं
                [hearts] अभी पान का कोई पत्ता नहीं
               *[spades] अभी हुकुम का कोई पत्ता नहीं
            }
        [single] { $low }
        [gaps] एक सिरे पर { $low }, दूसरे पर { $high }, बीच में खाली: { $cards }
       *[run] एक सिरे पर { $low }, दूसरे पर { $high }
    }
table-row-next = { $row }; आगे: { $next }
table-row-closed = { $row }; यहाँ अभी रोक है: { $card }
table-row-dead = { $row }; लाइन यहाँ से बंद: { $cards }
bot-level =
    { $level ->
        [easy] आसान
        [normal] सामान्य
       *[expert] उस्ताद
    }
bot-level-spoken = { $figure } लेवल
bot-tag =
    { $level ->
        [easy] आसान बॉट
        [normal] सामान्य बॉट
       *[expert] उस्ताद बॉट
    }
seat-note-dealer = डीलर
seat-note-left = गेम छोड़ दिया; बॉट खेल रहा है
seat-note-turn = इनकी बारी
seat-dealer = डीलर
seat-dealer-mark = डी
seat-cards =
    { $count ->
        [0] { $figure } पत्ते
        [one] { $figure } पत्ता
       *[other] { $figure } पत्ते
    }
seat-points = { $figure } पॉइंट
seat-last-move = पिछली चाल: { $figure }
seat-passes = { $passes } पास
seat-discards =
    { $discards ->
        [one] { $discards } उल्टा
       *[other] { $discards } उल्टे
    }
seat-score = स्कोर
seat-list = सीटें
turn-yours = आपकी बारी
turn-stuck = आपकी बारी: कोई चाल नहीं
turn-must-discard = चाल नहीं: एक पत्ता उल्टा रखें
turn-discard = { $card } उल्टा रखें
turn-discard-warning = यह पत्ता उल्टा रखा जाएगा और इसके पॉइंट कटेंगे: { $card }। इसकी लाइन इससे आगे कभी नहीं बढ़ेगी।
turn-discard-strands =
    { $count ->
        [one] फिर आपका यह पत्ता कभी नहीं लग सकेगा: { $cards }।
       *[other] फिर आपके ये पत्ते कभी नहीं लग सकेंगे: { $cards }।
    }
turn-discards =
    { $count ->
        [one] आपका उल्टा पत्ता: { $cards }
       *[other] आपके उल्टे पत्ते: { $cards }
    }
turn-playing = चाल चली जा रही है…
turn-tap = पत्ते क्रम से चुनें
turn-pass = पास
turn-pass-bust = पास और आउट
turn-pass-count = पास ({ $count } बाकी)
turn-queue = कतार
turn-skip = स्किप करें
turn-clock = { $left } बाकी
turn-hand = आपके पत्ते
card-play = { $card } चलें
card-queue = { $card } कतार में लगाएँ
card-discard = { $card } उल्टा रखें
turn-play-now = अभी चलें
turn-fits-now = आपकी बारी है और यह पत्ता ({ $card }) लग रहा है, इसलिए यह कतार में नहीं रुक सकता।
card-must-open = राउंड इसी पत्ते से शुरू होगा: { $card }।
card-not-now = यह पत्ता अभी नहीं लग सकता: { $card }।
card-needs-seven = { $card } अभी नहीं: लाइन खोलने के लिए पहले { $next } चाहिए।
card-needs-gap = { $card } अभी नहीं: खाली जगह भरने के लिए पहले { $next } चाहिए।
card-needs-one = { $card } अभी नहीं: पहले { $next } चाहिए।
card-needs-more = { $card } अभी नहीं: लाइन में उस तरफ़ पहले { $next } चाहिए।
card-needs-wrap = { $card } अभी नहीं: लाइन घूम चुकी है, और उसमें पहले { $next } चाहिए।
card-is-dead = यह पत्ता ({ $card }) अब कभी नहीं लग सकता, क्योंकि आपका उल्टा रखा पत्ता ({ $discard }) बीच में आता है।
turn-you-left = आपने यह गेम छोड़ दिया है, इसलिए आपके पत्ते बॉट चल रहा है।
turn-not-yet = अभी आपकी नहीं, { $name } की बारी है।
hint-ask = हिंट
hint-thinking = उस्ताद सोच रहा है…
hint-busy = उस्ताद व्यस्त है। फिर कोशिश हो रही है…
hint-offline = कनेक्शन नहीं है। कनेक्शन आते ही हिंट मिलेगा।
hint-play = उस्ताद होता, तो { $card } चलता।
hint-pass = उस्ताद होता, तो पास करता।
hint-discard = उस्ताद होता, तो यह पत्ता उल्टा रखता: { $card }।
hint-two = { $first } और { $second }, दोनों चालें लगभग बराबर हैं।
hint-two-discards = { $first } और { $second }, उल्टा रखने के लिए दोनों लगभग बराबर हैं।
hint-card-or-pass = { $card } और पास, दोनों चालें लगभग बराबर हैं।
hint-many = निशान वाली { $count } चालें लगभग बराबर हैं।
hint-figures = आँकड़े
hint-best = बेस्ट
hint-equal = बराबर
hint-is-best = हिंट में बेस्ट
hint-is-equal = हिंट में बराबर
hint-dialog = हिंट के आँकड़े
hint-options = आपके विकल्प
hint-move = चाल
hint-average = औसत पॉइंट
hint-error = कम-ज़्यादा
hint-about = उस्ताद बॉट के अंदाज़े से इस राउंड में आपका स्कोर। उसे सिर्फ़ आपके पत्ते दिखते हैं।
hint-close = बंद करें
seat-options-title = जब आप यहाँ न हों
seat-auto = ऑटोप्ले
seat-auto-off = बंद
seat-auto-passes = सिर्फ़ पास
seat-auto-forced = मजबूरी की चाल
seat-auto-note = जब कोई और चाल न हो, तो वह मजबूरी की चाल है। बाकी खिलाड़ियों को दिखता है कि चाल ऑटोप्ले ने चली या आपने खुद।
seat-auto-tells = यानी उन्हें पता चल जाएगा कि आपके कौन-से पास मजबूरी के थे।
seat-auto-discards = कौन-सा पत्ता उल्टा रखना है, यह “मजबूरी की चाल” या कतार से अपने आप नहीं चुना जाएगा।
seat-auto-all = हर बारी ऑटोप्ले करें
seat-auto-warning = आपके खुद खेलने तक आपके सारे पत्ते बॉट चुनेगा। अगर किसी और को चाल नहीं चलनी, तो वह तुरंत पूरा गेम खेल देगा।
seat-at-stake =
    { $hold ->
        [one] आपकी अधिकतम { $hold } चिप दाँव पर है।
       *[other] आपके अधिकतम { $hold } चिप्स दाँव पर हैं।
    }
seat-queue-note = आपकी हर बारी में, कतार का जो पहला पत्ता लग सकता है, वह अपने आप चल दिया जाता है।
seat-queue-clear = कतार खाली करें
seat-time-off = छुट्टी
result-target-low = किसी का स्कोर गिरकर { NUMBER($target, signDisplay: "exceptZero") } होने पर, सबसे ज़्यादा कुल स्कोर की जीत होगी।
result-target-high = किसी का स्कोर { NUMBER($target, signDisplay: "exceptZero") } होने पर, सबसे ज़्यादा कुल स्कोर की जीत होगी।
result-nearest = सबसे करीब: { $names }, { NUMBER($total, signDisplay: "exceptZero") } पर।
result-unreached = { $rounds } राउंड में कोई { NUMBER($target, signDisplay: "exceptZero") } तक नहीं पहुँचा, इसलिए गेम वहीं खत्म हुआ।
result-fell =
    { $who ->
        [you] आपका स्कोर गिरकर { NUMBER($total, signDisplay: "exceptZero") } हो गया, और गेम { NUMBER($target, signDisplay: "exceptZero") } पर खत्म होता है।
        [among] { $names } का स्कोर गिरकर { NUMBER($total, signDisplay: "exceptZero") } हो गया, और गेम { NUMBER($target, signDisplay: "exceptZero") } पर खत्म होता है।
       *[other] { $names } का स्कोर गिरकर { NUMBER($total, signDisplay: "exceptZero") } हो गया, और गेम { NUMBER($target, signDisplay: "exceptZero") } पर खत्म होता है।
    }
result-reached =
    { $who ->
        [you] आपका स्कोर { NUMBER($total, signDisplay: "exceptZero") } हो गया, और गेम { NUMBER($target, signDisplay: "exceptZero") } पर खत्म होता है।
        [among] { $names } का स्कोर { NUMBER($total, signDisplay: "exceptZero") } हो गया, और गेम { NUMBER($target, signDisplay: "exceptZero") } पर खत्म होता है।
       *[other] { $names } का स्कोर { NUMBER($total, signDisplay: "exceptZero") } हो गया, और गेम { NUMBER($target, signDisplay: "exceptZero") } पर खत्म होता है।
    }
result-forfeit = जिसने गेम छोड़ा या बिना खेले गँवाया, उसकी जीत नहीं हो सकती।
result-highest = जिसका कुल स्कोर सबसे ज़्यादा, जीत उसकी।
result-last-in =
    { $who ->
        [you] बाकी सब आउट हो गए, इसलिए जीत आपकी हुई।
       *[other] बाकी सब आउट हो गए, इसलिए जीत { $name } की हुई।
    }
result-your-chips =
    { $chips ->
        [one] आपका हिसाब: { NUMBER($chips, signDisplay: "exceptZero") } चिप
       *[other] आपका हिसाब: { NUMBER($chips, signDisplay: "exceptZero") } चिप्स
    }
result-your-points = आपका हिसाब: { NUMBER($score, signDisplay: "exceptZero") } पॉइंट
result-next = अगला राउंड
result-skip = ताज़ा चाल पर जाएँ
result-replay = गेम दोबारा देखें
result-since-ended = इस राउंड के बाद गेम पूरा खेला जा चुका है।
result-moved-on = गेम अब राउंड { $round } में पहुँच गया है।
result-begun = राउंड { $round } शुरू हो चुका है, और आपकी तरफ़ से चालें चली गई हैं।
result-turn-soon = आपकी बारी है, इसलिए गेम { $left } बाद आगे बढ़ेगा। यह नतीजा पेज पर बना रहेगा।
result-turn-waits = राउंड { $round } में आपकी बारी है। { $left } बाकी।
result-goes-on = आपकी बारी के लिए गेम समय रहते अपने आप आगे बढ़ जाएगा।
result-place-last =
    { $count ->
        [one] { $place } स्थान, आखिर तक खेल में, { $count } पत्ता बचा
       *[other] { $place } स्थान, आखिर तक खेल में, { $count } पत्ते बचे
    }
result-place-cards =
    { $count ->
        [one] { $place } स्थान, { $count } पत्ता बचा
       *[other] { $place } स्थान, { $count } पत्ते बचे
    }
result-out-first = सबसे पहले पत्ते खत्म किए
result-cards =
    { $count ->
        [one] { $count } पत्ता बचा
       *[other] { $count } पत्ते बचे
    }
result-pips =
    { $count ->
        [one] { $count } पत्ता बचा, { $pips } अंक का
       *[other] { $count } पत्ते बचे, कुल { $pips } अंक
    }
result-discards =
    { $count ->
        [0] { $place } स्थान, कोई पत्ता उल्टा नहीं रखा
        [one] { $place } स्थान, { $count } पत्ता उल्टा रखा
       *[other] { $place } स्थान, { $count } पत्ते उल्टे रखे
    }
result-discard-pips =
    { $count ->
        [one] { $place } स्थान, { $count } पत्ता उल्टा रखा, { $pips } अंक का
       *[other] { $place } स्थान, { $count } पत्ते उल्टे रखे, कुल { $pips } अंक
    }
result-shared-place = साझा { $place }
result-paid =
    { $passes ->
        [0] 1 बूट
       *[other] 1 बूट + { $passes } पास
    }
result-pot =
    { $count ->
        [one] पॉट के { $pot } पॉइंट + दूसरों का { $count } पत्ता − ({ $paid })
       *[other] पॉट के { $pot } पॉइंट + दूसरों के { $count } पत्ते − ({ $paid })
    }
result-points = पॉइंट
result-chips = चिप्स
result-player = खिलाड़ी
result-rating = रेटिंग { $rating } ({ NUMBER($change, signDisplay: "exceptZero") })
result-mark = तय रेटिंग { $rating }
result-round-alone = सिर्फ़ राउंड { $round }
result-of-round = राउंड { $round } का नतीजा
result-by-round = हर राउंड में: { $scores }
result-whole = पूरा गेम
result-so-far = अब तक का गेम
result-standings = रैंकिंग
result-rematch = रीमैच
result-new-table = नई टेबल
result-rematch-go = रीमैच पर जाएँ
result-rematch-join = रीमैच में जुड़ें
result-rematch-closed = रीमैच शुरू होने से पहले ही बंद कर दिया गया।
result-rematch-missed = रीमैच आपके बिना शुरू हो गया।
result-rematch-full = रीमैच में आपके लिए सीट नहीं है।
result-rematch-seated = रीमैच में आपकी सीट है।
result-rematch-open = रीमैच की टेबल खुली है।
result-rematch-over = रीमैच खेला जा चुका है।
result-rematch-left = आपने रीमैच छोड़ दिया।
result-rematch-active = रीमैच चल रहा है।
result-rematch-barred = आपको इस गेम का रीमैच खोलने की इजाज़त नहीं है।
result-progress = { $progress }।
result-you-quit = आपने टूर्नामेंट छोड़ दिया है।
result-see-or-enter = रैंकिंग देखें, या फिर से जुड़ें
result-see = रैंकिंग देखें
table-next = आपकी अगली टेबल शुरू हो गई है।
table-next-going = आपकी अगली टेबल शुरू हो गई है। आपको वहाँ ले जा रहे हैं…
table-next-go = अपनी अगली टेबल पर जाएँ
result-check-seed = सीड, टेबल खुलते समय जारी हुए कमिटमेंट से मेल खाता है
result-check-dealer = सीड से यही डीलर चुना जाता है
result-check-hands = सीड से ठीक यही पत्ते बँटते हैं
result-check-stage = चरण का सीड, टूर्नामेंट खुलते समय जारी हुए कमिटमेंट से मेल खाता है
result-check-table = चरण के सीड से इस टेबल को यही सीड मिलता है
result-check-hidden = सर्वर ने किसी के जुड़ने से पहले सीड चुना था या नहीं, इसकी जाँच नहीं हो सकती, क्योंकि टूर्नामेंट आपको नहीं दिखता
result-check-none = सर्वर ने किसी के जुड़ने से पहले सीड चुना था या नहीं, इसकी जाँच नहीं हो सकती, क्योंकि टूर्नामेंट का कोई कमिटमेंट नहीं है
result-check-later = सर्वर ने किसी के जुड़ने से पहले सीड चुना था या नहीं, इसकी जाँच चरण { $stage } खत्म होने तक नहीं हो सकती
rule-league-zone = लीग { $city } के समय से चलती है, जहाँ तब { $time } का समय होगा।
rule-schedule =
    { $weeks ->
        [1] गेम हर { $days } को, आपकी घड़ी से { $clock } पर शुरू होता है।
       *[other] गेम हर { $weeks } हफ़्ते में { $days } को, आपकी घड़ी से { $clock } पर शुरू होता है।
    }
room-waiting =
    { $count ->
        [one] { $count } और खिलाड़ी का इंतज़ार है
       *[other] { $count } और खिलाड़ियों का इंतज़ार है
    }
room-host = होस्ट
room-you = आप
room-invited = न्योता भेजा
room-away = { $time } तक छुट्टी पर
room-free = खाली सीट
room-bots-soon = { $left } बाद खाली सीटों पर बॉट बैठ जाएँगे।
room-closes-soon = कोई नहीं बैठा, तो { $left } बाद टेबल बंद हो जाएगी। कोई बैठ गया, तो तब खाली सीटों पर बॉट बैठ जाएँगे।
room-open-until = सारी सीटें भरते ही पत्ते बँटेंगे। टेबल { $time } तक खुली रहेगी।
room-host-watches =
    { $who ->
        [you] आप इस टेबल के सिर्फ़ होस्ट हैं, खिलाड़ी नहीं।
       *[other] { $name } इस टेबल के सिर्फ़ होस्ट हैं, खिलाड़ी नहीं।
    }
room-declined = { $names } ने मना कर दिया।
room-by-name = क्या आपको नाम से बुलाया गया है?
room-kept = { $names } के लिए सीट रखी गई है। अपनी सीट लेने के लिए साइन इन करें।
room-no-return = यह टेबल प्राइवेट है, इसलिए वापस आने के लिए इसका लिंक चाहिए होगा।
room-decline = मना करें
room-leave = टेबल छोड़ें
room-without-warning = गेम { $names } के बिना शुरू होगा, और उन्हें बाद में जगह नहीं मिलेगी।
room-without = उनके बिना शुरू करें
room-skill = बॉट का लेवल
room-start-bots = बॉट के साथ शुरू करें
room-start = { $players } खिलाड़ियों से शुरू करें
room-close = टेबल बंद करें
room-close-warning = इससे टेबल पर सबके लिए गेम रद्द हो जाएगा।
room-report = इस टेबल की शिकायत करें
room-bring = दोस्तों को बुलाएँ
room-share-title = बादाम सत्ती का गेम
room-link-note = इस लिंक से कोई भी, बिना साइन अप किए, खाली सीट ले सकता है।
room-ask-name = आपका नाम क्या है?
room-save-name = नाम सेव करें
room-join = इस टेबल पर बैठें
room-at-stake =
    { $hold ->
        [one] आपकी अधिकतम { $hold } चिप दाँव पर होगी (असली पैसा नहीं)।
       *[other] आपके अधिकतम { $hold } चिप्स दाँव पर होंगे (असली पैसे नहीं)।
    }
room-barred = होस्ट के बुलाने पर ही आपको सीट मिल सकती है।
room-reserved = बाकी सीटें बुलाए गए खिलाड़ियों के लिए रखी हैं।
room-invite-label = किसी यूज़रनेम के लिए सीट रखें
room-invite = बुलाएँ
room-invite-unknown = यह यूज़रनेम किसी और का नहीं है, या आपको उन्हें बुलाने की इजाज़त नहीं है।
room-invite-seated = उनके पास पहले से सीट है।
room-invite-full = हर खाली सीट किसी के लिए रखी है। पहले कोई न्योता वापस लें।
room-invite-done = @{ $username } के लिए सीट रख ली गई है।
room-withdraw = वापस लें
room-remove = हटाएँ
room-withdraw-name = { $name } का न्योता वापस लें
room-remove-name = { $name } को हटाएँ
room-remove-warning = आपके बुलाए बिना { $name } को फिर सीट नहीं मिलेगी।
room-rated = रेटेड, बशर्ते कोई गेस्ट या बॉट न बैठे।
room-rated-bots = अभी तक रेटेड।
room-unrated =
    { $reason ->
        [chosen] रेटेड नहीं, क्योंकि होस्ट ने यही चुना है।
        [private] रेटेड नहीं, क्योंकि यह प्राइवेट है।
        [preset] रेटेड नहीं, क्योंकि पत्ते होस्ट ने चुने हैं।
        [bots] रेटेड नहीं, क्योंकि एक सीट पर बॉट है।
        [guests] रेटेड नहीं, क्योंकि एक सीट पर गेस्ट है।
        [mixed] रेटेड नहीं, क्योंकि इसमें लोग भी हैं और बॉट खाते भी।
        [same_owner] रेटेड नहीं, क्योंकि इसके दो बॉट का मालिक एक ही है।
        [pair_limit] रेटेड नहीं, क्योंकि इसके दो खिलाड़ियों के आज के आपसी रेटेड गेम पूरे हो चुके हैं।
       *[other] रेटेड नहीं।
    }
room-unrated-guest = अभी रेटेड है, पर आपके बैठने पर नहीं रहेगा, क्योंकि आप गेस्ट हैं।
room-unrated-bots = अभी रेटेड है, पर आपके बैठने पर नहीं रहेगा, क्योंकि इसके खिलाड़ी बॉट खाते हैं।
room-unrated-pair = अभी रेटेड है, पर आपके बैठने पर नहीं रहेगा, क्योंकि { $name } के साथ आपके आज के रेटेड गेम पूरे हो चुके हैं।

## Accounts, forms and refusals

page-description = बॉट या दोस्तों के साथ ताश का खेल बादाम सत्ती खेलें, बिना साइन अप किए।
nav-main = मुख्य मेन्यू
nav-games = मेरे गेम
nav-lobby = लॉबी
nav-leaderboard = लीडरबोर्ड
nav-help = कैसे खेलें
nav-account = खाता
nav-sign-in = साइन इन
page-needs-script = टेबल के लिए JavaScript ज़रूरी है।
page-api-instead = API के लिए नहीं।
page-language = भाषा
page-language-later = अगली बार कोई पेज खोलने पर भाषा बदल जाएगी।
page-language-blocked = यह ब्राउज़र इस साइट की कुकी ब्लॉक करता है, इसलिए भाषा नहीं बदल सकती।
nav-waiting = { $count } में आपका इंतज़ार है
page-signed-out = आपको साइन आउट कर दिया गया है।
page-not-done = यह नहीं हो पाया, क्योंकि आपका खाता साइन आउट हो चुका था।
page-offline = फिर से कनेक्ट हो रहा है…
page-move-unsent = आपकी चाल अभी भेजी नहीं गई है। मौका मिलते ही भेज दी जाएगी।
page-to-start = होम पेज पर जाएँ
page-missing = यहाँ कुछ नहीं है
page-missing-why = इस पते पर कोई पेज नहीं है।
page-reconnecting = फिर से कनेक्ट हो रहा है
page-unreachable = सर्वर से कनेक्ट नहीं हो पा रहा। कनेक्ट होते ही यह पेज खुल जाएगा।
page-failed = यह नहीं दिखाया जा सकता
page-own-data = अपना डेटा डाउनलोड या डिलीट करें
format-days = { $count } दिन
format-hours =
    { $count ->
        [one] { $count } घंटा
       *[other] { $count } घंटे
    }
format-minutes = { $count } मिनट
format-seconds = { $count } सेकंड
format-place =
    { $place ->
        [1] पहला
        [2] दूसरा
        [3] तीसरा
        [4] चौथा
        [6] छठा
       *[other] { $place }वाँ
    }
form-name = आपका नाम
form-name-hint = टेबल पर बाकी लोगों को यही दिखेगा।
form-cancel = रहने दें
form-copy = कॉपी
form-copied = कॉपी हो गया।
form-copy-by-hand = यह सेलेक्ट हो गया है: वहीं से कॉपी कर लें।
form-required = इसे भरें।
form-choose = इनमें से एक चुनें।
form-invalid = यहाँ जो भरा है, उसे जाँच लें।
form-range = { $min } से { $max } तक की कोई पूरी संख्या डालें।
form-minimum = { $min } या उससे बड़ी कोई पूरी संख्या डालें।
form-more = और दिखाएँ
form-invite-link = न्योते का लिंक
form-invite-qr = न्योते के लिंक का QR कोड
form-invite-local = यह पता सिर्फ़ इसी कंप्यूटर पर चलता है। दूर के दोस्तों के लिए टेबल ऐसे पते से खोलें, जो उनके यहाँ भी खुले।
form-invite-share = लिंक शेयर करें
form-username-hint = 3 से 24 अक्षर: अंग्रेज़ी के A–Z, 0–9, _ या -।
form-password-hint = कम से कम 8 अक्षर।
form-with-hint = अधिकतम 8 यूज़रनेम लिखें, जैसे उनके पेज पर दिखते हैं।
error-username = 3 से 24 अक्षर रखें (अंग्रेज़ी के A–Z, 0–9, _ या -), और शुरू में guest- या deleted- न लगाएँ।
error-password = 8 से 256 अक्षर रखें।
error-email = पता जाँच लें। यह name@example.com जैसा होना चाहिए।
error-display-name = नाम एक लाइन में, अधिकतम 40 अक्षरों का रखें, जो दिखाई भी दे।
error-name = नाम एक लाइन में, अधिकतम 80 अक्षरों का रखें, जो दिखाई भी दे।
error-invite = दूसरों को उनके यूज़रनेम से बुलाएँ, और खाली सीटों से ज़्यादा लोगों को नहीं।
error-target = पॉइंट की पूरी संख्या डालें, अधिकतम 1,000।
error-starts-at = अगले 12 महीनों का कोई समय चुनें, या इसे खाली छोड़ दें।
error-stages = 520 तक की संख्या चुनें। जितने शुरू हो चुके हैं, उनसे कम नहीं।
error-days = कम से कम एक दिन चुनें।
error-time = कोई समय चुनें।
error-time-zone = सर्वर यह टाइम ज़ोन नहीं जानता। पास का कोई शहर चुनें।
error-organiser = इन्हें आयोजक नहीं बनाया जा सकता। अब भी खेल रहे लोगों में से किसी और को चुनें।
error-reason = अधिकतम 1,000 अक्षरों में बताएँ कि क्या गड़बड़ है।
error-away-until = 14 दिन के अंदर लौट आएँ।
error-redirect-uris = अधिकतम 10 पते दें: https://, इसी कंप्यूटर का http://, या ऐसी स्कीम जिसमें डॉट हो।
error-redirect-uri = ऐप आपको ऐसे पते पर भेजना चाहता था जो उसका नहीं है, इसलिए कुछ भी शेयर नहीं किया गया।
error-url = ऐसा पब्लिक पता दें, जो https:// या http:// से शुरू हो।
error-field = यहाँ इसकी इजाज़त नहीं है।
error-moved-on = आपकी चाल नहीं चली जा सकी, क्योंकि गेम आगे बढ़ चुका था।
error-username-taken = यह यूज़रनेम लिया जा चुका है। कोई और चुनें।
error-credentials = इस यूज़रनेम के लिए यह पासवर्ड सही नहीं है।
error-registered = आपका साइन अप पहले ही हो चुका है, शायद किसी और टैब में। कुछ नहीं बदला गया।
error-signed-out = आप साइन आउट हैं। आगे बढ़ने के लिए साइन इन करें।
error-chips = इस टेबल पर बैठने के लिए आपके उपलब्ध चिप्स कम हैं।
error-top-up = टॉप-अप सिर्फ़ बैलेंस कम होने पर होता है, और दिन में एक ही बार।
error-signup-closed = आपको इस सर्वर का कोड चाहिए, या न्योते का ऐसा लिंक जो अब भी चलता हो।
error-not-found = यह अब मौजूद नहीं है।
error-seated = इस टेबल पर आपकी सीट पहले से है।
error-not-seated = अब आप इस गेम में नहीं हैं।
error-not-host = यह सिर्फ़ होस्ट के हाथ में है।
error-few-players = खिलाड़ी कम हैं। और लोगों का इंतज़ार करें, या बॉट के साथ शुरू करें।
error-reserved = आपके लिए जगह नहीं है: बाकी जगहें दूसरों के लिए रखी हैं, या आपको हटा दिया गया था।
error-tournament-closed = यह टूर्नामेंट भर चुका है, आखिरी चरण में है, या खत्म हो चुका है।
error-stage-in-play = इस चरण के कुछ गेम अभी चल रहे हैं।
error-not-waiting = इस टेबल पर अब खिलाड़ियों का इंतज़ार नहीं हो रहा।
error-game-over = यह नहीं हो पाया, क्योंकि गेम खत्म हो चुका है।
error-not-in-hand = यह पत्ता अब आपके हाथ में नहीं है।
error-not-playable = यह पत्ता नहीं लगता।
error-must-play = पास नहीं हो सकता, क्योंकि आपका एक पत्ता लग रहा है।
error-no-discard = पत्ता उल्टा नहीं रखा जा सकता, क्योंकि आपका एक पत्ता लग रहा है।
error-must-discard = इस गेम में पास नहीं होता। उल्टा रखने के लिए एक पत्ता चुनें।
error-not-finished = यह तभी दिखेगा, जब खेल खत्म हो जाए।
error-not-practice = हिंट तभी मिलते हैं, जब सामने सिर्फ़ बॉट हों।
error-scope = इस खाते को इसकी इजाज़त नहीं है। अगर आप गेस्ट हैं, तो पहले साइन अप करें।
error-no-email = यह सर्वर ईमेल नहीं भेजता।
error-suspended = यह खाता सस्पेंड है।
error-joined = वे पहले से शामिल हैं।
error-season-running = अगला सीज़न, इसके खत्म होने पर ही शुरू हो सकता है।
error-season-started = अगला सीज़न पहले ही शुरू हो चुका है।
error-season-over = यह नहीं हो पाया, क्योंकि टूर्नामेंट या सीज़न खत्म हो चुका है।
error-seasons = इस लीग के जितने सीज़न हो सकते थे, हो चुके। नई लीग शुरू करें।
error-invitations = यूज़रनेम से अब और लोगों को नहीं बुलाया जा सकता। उन्हें लिंक भेज दें।
error-few-entrants = कम से कम दो लोग चाहिए, जो शामिल हों और इस बार खेल भी रहे हों।
error-removals = इस टूर्नामेंट से अब और खिलाड़ी नहीं हटाए जा सकते।
error-limit =
    { $reason ->
        [games] अधूरे गेम की लिमिट { $limit } है, जो पूरी हो चुकी है।
        [invitations] एक व्यक्ति को भेजे खुले न्योतों की लिमिट { $limit } है, जो पूरी हो चुकी है।
        [people_at_table] एक टेबल पर लोगों की लिमिट { $limit } है, जो पूरी हो चुकी है।
        [tournaments_entered] एक साथ अधूरे टूर्नामेंट में शामिल रहने की लिमिट { $limit } है, जो पूरी हो चुकी है।
        [tournaments_run] आपके अपने अधूरे टूर्नामेंट की लिमिट { $limit } है, जो पूरी हो चुकी है।
        [tokens] टोकन की लिमिट { $limit } है, जो पूरी हो चुकी है।
        [webhooks] वेबहुक और नोटिफ़िकेशन वाले डिवाइस की लिमिट { $limit } है, जो पूरी हो चुकी है।
        [pings] भेजे जाने के लिए रुके टेस्ट की लिमिट { $limit } है, जो पूरी हो चुकी है।
        [bot_accounts] बॉट खातों की लिमिट { $limit } है, जो पूरी हो चुकी है।
        [apps] ऐप की लिमिट { $limit } है, जो पूरी हो चुकी है।
        [grants] जुड़े हुए ऐप की लिमिट { $limit } है, जो पूरी हो चुकी है।
        [app_users] इस ऐप के यूज़र की लिमिट { $limit } है, जो पूरी हो चुकी है।
        [blocks] ब्लॉक किए लोगों की लिमिट { $limit } है, जो पूरी हो चुकी है।
        [reports] एक दिन में शिकायतों की लिमिट { $limit } है, जो पूरी हो चुकी है।
       *[other] एक लिमिट पूरी हो चुकी है।
    }
error-days-off = इसके लिए { $needed } दिन की छुट्टी चाहिए, और आपकी { $left } दिन की छुट्टी बची है।
error-confirmations = आपने एक दिन में { $limit } कन्फ़र्मेशन ईमेल माँग लिए हैं। कल फिर कोशिश करें।
error-address-shared = यह पता पहले से { $limit } खातों में है। इसे किसी एक से हटाएँ, या दूसरा पता दें।
error-too-fast = बहुत बार कोशिश हो गई। { $wait } रुकें।
error-no-answer = सर्वर से कनेक्ट नहीं हो पा रहा, इसलिए शायद यह नहीं हुआ। फिर कोशिश करें।
error-busy = सर्वर व्यस्त है, इसलिए शायद यह नहीं हुआ। फिर कोशिश करें।
error-not-invitable = आपको { $username } को बुलाने की इजाज़त नहीं है।
error-unknown-user = { $username } किसी का यूज़रनेम नहीं है।
error-refused = सर्वर ने मना कर दिया ({ $code })।
error-note = बताई गई वजह: { $note }
error-unexpected = इस ब्राउज़र में कुछ गड़बड़ हो गई। फिर कोशिश करें।
error-unsent = यह नहीं भेजा गया, क्योंकि आपका खाता साइन आउट हो गया था।
error-move-unsent = आपकी चाल नहीं भेजी गई, क्योंकि आपका खाता साइन आउट हो गया था।
error-download-cut = डाउनलोड बीच में रुक गया, इसलिए कुछ सेव नहीं हुआ। फिर कोशिश करें।
error-download-busy = सर्वर व्यस्त है या कनेक्ट नहीं हो रहा, इसलिए कुछ सेव नहीं हुआ। फिर कोशिश करें।
sign-in-action = साइन इन करें
sign-up-action = साइन अप करें
sign-in-anyway = फिर भी साइन इन करें
sign-up-anyway = फिर भी साइन अप करें
sign-why = खाता हो, तो गेम किसी भी डिवाइस से जारी रह सकता है, और दोस्त आपको नाम से बुला सकते हैं।
sign-guest-email = आप अभी गेस्ट हैं। आपका ईमेल पता आपको इस गेस्ट के गेम तक वापस ला सकता है।
sign-guest-keeps = आपके गेम और चिप्स आपके साथ रहेंगे, और किसी भी डिवाइस पर मिल जाएँगे।
sign-guest-leaves = आप अभी गेस्ट हैं। साइन इन करने से इस गेस्ट के गेम छूट जाएँगे; साइन अप करने से बने रहेंगे।
sign-username = यूज़रनेम
sign-password = पासवर्ड
sign-no-password = अगर आपने Sevens को अपना ईमेल पता दिया है, तो पासवर्ड की ज़रूरत नहीं।
email-me-link = मुझे लिंक ईमेल करें
sign-up-done = आपका साइन अप हो गया
sign-in-case = अगर कभी पासवर्ड भूल जाएँ
email-title = ईमेल
form-go-on = आगे बढ़ें
sign-forgot = पासवर्ड याद नहीं?
sign-use-code = रिकवरी कोड डालें
sign-was-guest = गेस्ट बनकर खेला था? { $link }
sign-have-account = पहले से खाता है? { $link }
sign-new-here = यहाँ पहली बार? { $link }
sign-in-as = आप { $name } के नाम से साइन इन हैं।
sign-replaces = इससे यहाँ { $old } खाता साइन आउट हो जाएगा। उसके गेम, चिप्स और रेटिंग उसी में रहेंगे, { $username } में नहीं आएँगे।
sign-private = यह सर्वर प्राइवेट है। इसका कोड लिखें, या किसी दोस्त के न्योते का लिंक पेस्ट करें।
sign-code-label = साइन अप कोड या न्योते का लिंक
sign-others-out = इससे आपके बाकी डिवाइस साइन आउट हो जाएँगे।
sign-guest-empty = गेस्ट इसे खाली छोड़ दें।
sign-code-wrong = यह कोड नहीं चल रहा। नया कोड बनाने या पासवर्ड बदलने पर पुराना कोड बंद हो जाता है।
sign-code-of-guest = यह गेस्ट का कोड है, इसलिए पासवर्ड खाली छोड़ दें।
account-code = रिकवरी कोड
account-new-password = नया पासवर्ड
sign-link-instead = इसके बजाय मुझे लिंक ईमेल करें
sign-lost-phone = फ़ोन खो गया है, तो बाद में “खाता” में जाकर उसे साइन आउट कर दें। कोड न हो, तो सर्वर चलाने वाले आपका पासवर्ड रीसेट कर सकते हैं।
sign-suspended = आपका साइन इन नहीं हो सकता
sign-suspended-help = सर्वर चलाने वाले सस्पेंशन हटा सकते हैं। इस बीच भी आपका डेटा डाउनलोड या डिलीट किया जा सकता है।
account-delete = खाता डिलीट करें
account-delete-suspended = यह वापस नहीं हो सकता। { $username } खाता अपने चिप्स, रेटिंग, टोकन, वेबहुक, ऐप और बॉट समेत मिट जाएगा।
account-delete-warning =
    { $count ->
        [one] यह वापस नहीं हो सकता। { $username } खाता अपनी { $count } चिप, रेटिंग, टोकन, वेबहुक, ऐप और बॉट समेत मिट जाएगा।
       *[other] यह वापस नहीं हो सकता। { $username } खाता अपने { $count } चिप्स, रेटिंग, टोकन, वेबहुक, ऐप और बॉट समेत मिट जाएगा।
    }
account-chips =
    { $count ->
        [one] { $count } चिप
       *[other] { $count } चिप्स
    }
account-invite-as = दोस्त आपको { $username } नाम से बुला सकते हैं। { $link }।
account-stats = अपने आँकड़े देखें
account-title = खाता
account-sign-out = साइन आउट करें
account-others = बाकी डिवाइस साइन आउट करें
account-others-warning = बाकी सभी फ़ोन और कंप्यूटर साइन आउट हो जाएँगे, और उन पर नोटिफ़िकेशन नहीं आएँगे।
account-others-confirm = उन्हें साइन आउट करें
account-others-done = आपके बाकी डिवाइस साइन आउट हो गए।
account-not-deleted = आपका खाता डिलीट नहीं हुआ, क्योंकि वह साइन आउट हो चुका था। डिलीट करने के लिए साइन इन करें।
account-at-table = टेबल पर
account-save-name = नाम सेव करें
account-name-saved = नाम सेव हो गया।
account-guest = आप गेस्ट हैं
account-guest-advice = आपका कोई पासवर्ड नहीं है। गेम खो न जाएँ, इसलिए साइन अप करें या रिकवरी कोड सँभालकर रखें।
account-guest-has-email = आपका कोई पासवर्ड नहीं है। आपके गेम आपको ईमेल पते से वापस मिलेंगे।
account-guest-no-email = आपका कोई पासवर्ड नहीं है। गेम खो न जाएँ, इसलिए ईमेल पता कन्फ़र्म करें, साइन अप करें या रिकवरी कोड सँभालकर रखें।
sign-in-account = किसी खाते में साइन इन करें
account-ledger = हार-जीत का हिसाब देखें
alerts-title = नोटिफ़िकेशन
alerts-be-told = अपनी बारी आने की खबर पाएँ
account-developer = प्रोग्रामर के लिए
account-developer-about = टोकन, वेबहुक, बॉट और ऐप
app-list = जुड़े हुए ऐप
account-apps-about = देखें, आपकी तरफ़ से कौन काम कर सकता है
away-title = छुट्टी
account-blocked = ब्लॉक किए लोग
account-leave-games =
    { $count ->
        [one] आपका { $count } अधूरा गेम छूट जाएगा।
       *[other] आपके { $count } अधूरे गेम छूट जाएँगे।
    }
account-leave-any = आपके जो भी गेम अधूरे हैं, छूट जाएँगे।
account-bots-play-on = आपकी जगह बॉट खेलेंगे। आपकी खोली जिस टेबल पर अभी इंतज़ार चल रहा है, वह बंद हो जाएगी, बशर्ते वह झटपट मैच न हो।
account-keep-by-email = “खाता” में ईमेल पता कन्फ़र्म करके भी इन्हें बचाया जा सकता है।
account-keep-refused = { $email } पर भेजा ईमेल लौट आया, इसलिए उस पते से वापसी नहीं हो सकती। “खाता” में इसे ठीक करें।
account-keep-by-link = { $email } पर भेजे गए लिंक पर टैप करके भी इन्हें बचाया जा सकता है।
account-back-by-email = आपके गेम चलते रहेंगे। उनमें लौटने के लिए { $email } पर लिंक मँगाएँ।
account-back-by-code = गेस्ट का पासवर्ड नहीं होता। आपके गेम चलते रहेंगे, पर सिर्फ़ आपके रिकवरी कोड से ही मिलेंगे।
account-back-by-token = गेस्ट का पासवर्ड नहीं होता। आपके गेम चलते रहेंगे, पर सिर्फ़ आपके पर्सनल टोकन या ऐप से ही मिलेंगे।
account-guest-loses =
    { $count ->
        [one] गेस्ट खाते में दोबारा साइन इन नहीं होता, इसलिए आपकी हिस्ट्री और { $count } चिप खो जाएगी। इन्हें बचाना है, तो साइन अप करें।
       *[other] गेस्ट खाते में दोबारा साइन इन नहीं होता, इसलिए आपकी हिस्ट्री और { $count } चिप्स खो जाएँगे। इन्हें बचाना है, तो साइन अप करें।
    }
account-leave-tournaments = आपके टूर्नामेंट भी छूट जाएँगे, और जो आपके चलाए बिना नहीं चल सकता, वह खत्म हो जाएगा।
account-unless-token = अगर आपके लिए कोई पर्सनल टोकन या ऐप खेलता है, तो इनमें से कुछ नहीं होगा।
account-tokens-ended = आपके टोकन, जुड़े हुए ऐप और ऐप के सीक्रेट रद्द हो गए हैं, और चैट और वेबहुक के नोटिफ़िकेशन बंद हैं।
account-tokens-hint = नए पासवर्ड से आपके पर्सनल टोकन, जुड़े हुए ऐप, बॉट के टोकन और ऐप के सीक्रेट भी रद्द हो जाते हैं, और चैट और वेबहुक के नोटिफ़िकेशन बंद हो जाते हैं। इन्हें तभी रखें, जब किसी और ने आपका खाता न खोला हो।
account-keep-tokens = मेरे टोकन, ऐप और नोटिफ़िकेशन बने रहें
account-data = आपका डेटा
account-data-about = इस सर्वर पर आपके बारे में जो कुछ है, JSON Lines फ़ाइलों की एक ZIP में।
account-download = मेरा सारा डेटा डाउनलोड करें
account-downloading = डाउनलोड हो रहा है…
account-downloaded = सब डाउनलोड हो गया। अपने डाउनलोड में sevens-export.zip देखें।
account-download-busy = डाउनलोड अभी चल रहा है। अभी खाता डिलीट किया, तो वह बीच में रुक जाएगा।
account-deleted = खाता डिलीट हो गया।
account-after-deletion = खत्म हुए गेम बने रहेंगे, पर उनमें आपका नाम और आपके रखे टेबल और टूर्नामेंट के नाम नहीं होंगे। कॉपी रखनी है, तो “रहने दें” दबाएँ और पहले “{ $button }” चुनें।
account-changed = पासवर्ड बदल गया। आपके बाकी डिवाइस साइन आउट हो गए।
account-changed-code = पासवर्ड बदल गया। आपके बाकी डिवाइस साइन आउट हो गए, और आपका रिकवरी कोड रद्द हो गया।
account-notices-again = नोटिफ़िकेशन फिर चालू करें
account-notices-link = { $link }।
account-password-hint = आपके बाकी डिवाइस साइन आउट हो जाएँगे, और रिकवरी कोड हो तो वह रद्द हो जाएगा।
account-change-password = पासवर्ड बदलें
account-old-password = मौजूदा पासवर्ड
account-code-use =
    { $who ->
        [guest] दूसरे डिवाइस पर, या यह डिवाइस खो जाने पर, रिकवरी कोड से आपके गेम और चिप्स मिल जाते हैं।
       *[user] पासवर्ड भूल जाने पर रिकवरी कोड से खाता फिर खुल जाता है।
    }
account-code-held =
    { $who ->
        [guest] आपके पास रिकवरी कोड है। दूसरे डिवाइस पर, या यह डिवाइस खो जाने पर, उससे आपके गेम और चिप्स मिल जाएँगे।
       *[user] आपके पास रिकवरी कोड है। पासवर्ड भूल जाने पर उससे खाता फिर खुल जाएगा।
    }
account-code-make = रिकवरी कोड बनाएँ
account-code-replace = कोड बदलें
account-code-warning = आपका मौजूदा कोड चलना बंद हो जाएगा।
account-code-confirm = बदल दें
account-code-yours = आपका रिकवरी कोड
account-code-keep = यह सिर्फ़ अभी दिखेगा, और साइन इन पेज पर काम आता है। इसे इस डिवाइस से अलग कहीं सँभालकर रखें, और किसी को न दिखाएँ: इससे कोई भी आपके नाम से साइन इन कर सकता है।
account-your-password = आपका पासवर्ड
away-impatient = ये आपका इंतज़ार नहीं करेंगे।
away-bot-moves = आपकी बारी का समय खत्म हुआ, तो आपके लिए बॉट चाल चलेगा।
away-impatient-list = इंतज़ार नहीं करेंगे
away-tournament = टूर्नामेंट: पूरा एक गेम छूटा, तो नाम कट जाएगा
away-back = छुट्टी खत्म करें
away-take = छुट्टी लें
away-for = कितने दिन की छुट्टी
away-turn = हर बारी { $time }
away-until = आप { $until } तक छुट्टी पर हैं। छुट्टी की छूट वाली टेबलों पर आपकी घड़ी रुकी है।
away-about = छुट्टी की छूट वाली टेबलों पर, छुट्टी के दौरान आपकी बारी की घड़ी रुक जाती है, और फिर वहीं से आगे चलती है। चाहें तो इस बीच भी चाल चलें। साल के 30 दिनों में से आपकी { $count } दिन की छुट्टी बची है। शुरू हो चुका दिन पूरा गिना जाता है।
report-block = ब्लॉक करें
report-block-warning = उन्हें आपकी इंतज़ार वाली टेबलों और शुरू न हुए टूर्नामेंट से हटा दिया जाएगा। उनके लिए आपको या आपके बॉट को बुलाना, आपकी टेबल पर बैठना या आपके साथ रीमैच खोलना मुमकिन नहीं होगा, और झटपट मैच में आप दोनों को अलग रखा जाएगा। चल रहे गेम चलते रहेंगे। उन्हें वजह नहीं बताई जाएगी।
report-unblock = अनब्लॉक करें
report-nobody = कोई नहीं। किसी को ब्लॉक करने या उनकी शिकायत करने के लिए उनके नाम पर टैप करें।
report-action = शिकायत करें
report-question = क्या गड़बड़ है?
report-hint = यह सिर्फ़ सर्वर चलाने वाले को दिखेगा।
report-send = शिकायत भेजें
report-sent = शिकायत भेज दी गई। धन्यवाद।
report-unblock-user = { $username } को अनब्लॉक करें
email-send-link = मुझे लिंक भेजें
email-what-happens = आपको एक ईमेल मिलेगा, जिसके लिंक पर टैप करना है। दूसरे खिलाड़ियों को आपका पता कभी नहीं दिखता।
email-password = आपका Sevens पासवर्ड
email-address = आपका ईमेल पता
email-change = पता बदलें
email-change-warning = आपका मौजूदा पता तुरंत काम करना बंद कर देगा, इसलिए नया पता ध्यान से लिखें।
email-new-address = नया ईमेल पता
email-resend = फिर से भेजें
email-remove = पता हटाएँ
email-remove-guest = आप गेस्ट हैं और आपके पास रिकवरी कोड नहीं है, इसलिए यह डिवाइस खोया, तो आपके गेम भी खो सकते हैं।
email-notices = ईमेल से नोटिफ़िकेशन
email-remove-warning = { $email } पर नोटिफ़िकेशन नहीं आएँगे, और उससे साइन इन भी नहीं होगा।
email-why-guest = ईमेल पता देने पर आपको बारी आने की खबर मिलती है, और आपके गेम किसी भी डिवाइस पर मिल जाते हैं।
email-why-user = ईमेल पता देने पर आपको बारी आने की खबर मिलती है, और पासवर्ड भूलने पर भी साइन इन हो जाता है।
email-open-mail = Sevens का ईमेल खोलें, और उसके लिंक पर टैप करें।
email-other-device = दूसरे डिवाइस पर साइन इन करने के लिए वहाँ “मुझे लिंक ईमेल करें” चुनें।
email-refused-help = ईमेल कंपनी के मुताबिक ऐसा कोई मेलबॉक्स नहीं है। पता गलत है, तो उसे बदलें। मेलबॉक्स अब चालू है, तो कन्फ़र्मेशन ईमेल फिर से भेजें और उसके लिंक पर टैप करें।
email-resent = एक और ईमेल भेजा जा रहा है।
email-waiting = { $email } अभी कन्फ़र्म होना बाकी है।
email-confirmed = { $email } कन्फ़र्म हो गया है।
email-refused = { $email } पर भेजा ईमेल लौट आया, इसलिए वहाँ नोटिफ़िकेशन नहीं जा रहे।
email-if-none = कुछ मिनट में ईमेल न आए, तो स्पेलिंग जाँचें और स्पैम या जंक फ़ोल्डर देखें। एक घंटे में ऐसे कुछ ही ईमेल भेजे जाते हैं।
email-intruder = इस खाते का ईमेल पता { $email } है। अगर यह आपका नहीं है, तो अभी “खाता” में जाकर इसे हटाएँ, क्योंकि इसके ईमेल पढ़कर कोई भी आपके नाम से साइन इन कर सकता है।
email-your-game = क्या यह आपका गेम है? चाल चलने के लिए साइन इन करें।
email-your-tournament = क्या आप इस टूर्नामेंट में हैं? खेलने के लिए साइन इन करें।
email-landing = ईमेल से साइन इन
email-no-code = यह पेज ईमेल से खोलने पर ही काम करता है। Sevens के ईमेल पर वापस जाएँ, और उसके लिंक पर फिर टैप करें।
email-look = अब अपना ईमेल देखें।
email-link-sent = अगर { $email } यहाँ किसी खाते के लिए कन्फ़र्म है, तो ईमेल भेजा जा रहा है। 15 मिनट के अंदर उसके लिंक पर टैप करें।
email-confirm-title = अपना पता कन्फ़र्म करें
email-confirm-tap = Sevens से ईमेल पाने के लिए बटन पर टैप करें।
email-confirm = मेरा पता कन्फ़र्म करें
email-confirm-ignore = अगर आपने Sevens को अपना पता नहीं दिया, तो यह पेज बंद कर दें।
email-confirm-done = आपका पता कन्फ़र्म हो गया
email-confirm-effect = अब Sevens आपको बारी आने की खबर और साइन इन का लिंक भेज सकता है।
email-close-page = अब चाहें तो यह पेज बंद कर दें।
email-to-games = मेरे गेम खोलें
email-sign-in = ईमेल से साइन इन करें
email-all-well = सब ठीक है
email-link-dead = यह लिंक अब नहीं चलता
email-confirm-dead = लिंक तीन दिन तक, सिर्फ़ एक बार चलता है। अगर आपने इसे पहले इस्तेमाल कर लिया है, तो सब ठीक है।
email-confirm-again = अगर नहीं, तो अपने खेलने वाले डिवाइस पर “खाता” खोलें, और “फिर से भेजें” चुनें।
email-to-account = मेरा खाता खोलें
email-already = { $email } पहले से कन्फ़र्म है, इसलिए और कुछ नहीं करना है।
email-no-password = पासवर्ड की ज़रूरत नहीं। अगर वह याद नहीं है, तो लिंक से नया चुन लें।
email-use-password = पासवर्ड इस्तेमाल करें
email-link-title = Sevens में साइन इन करें
email-link-tap = अपने गेम पर जाने के लिए बटन पर टैप करें।
email-link-guest = यह लिंक गेस्ट के लिए है, जिसे पासवर्ड की ज़रूरत नहीं। ऊपर “साइन इन करें” पर टैप करें।
email-choose-password = नया पासवर्ड चुनें
email-save-password = सेव करके साइन इन करें
email-password-changed = आपका पासवर्ड बदल गया, और रिकवरी कोड था तो वह रद्द हो गया।
email-link-once = लिंक 15 मिनट तक, सिर्फ़ एक बार चलता है।
email-link-another = चाहें तो नया लिंक मँगा लें।
email-replaces-guest = आप यहाँ { $name } नाम से गेस्ट हैं, और इस लिंक से वह गेस्ट खाता साइन आउट हो जाएगा।
email-already-in = आप यहाँ पहले से { $name } के नाम से साइन इन हैं।
email-now-in = आप यहाँ अभी { $name } के नाम से साइन इन हैं।
email-stop-title = Sevens के ईमेल बंद करें
email-stop-effect = आपको बारी, न्योतों या नतीजों के ईमेल अब नहीं आएँगे।
email-stop = ये ईमेल बंद करें
email-stopped = ईमेल बंद हो गए
email-stopped-games = आपके गेम चलते रहेंगे, और ईमेल से साइन इन अब भी हो सकेगा।
email-stopped-undo = मन बदले, तो “नोटिफ़िकेशन” में जाकर ईमेल फिर चालू कर लें।
email-stop-dead = यह लिंक नहीं चल रहा
email-stop-failed = ईमेल बंद नहीं हुए। इन्हें “नोटिफ़िकेशन” में जाकर बंद करें।
email-to-notices = नोटिफ़िकेशन खोलें
alerts-chat-at = { $host } पर { $service }
alerts-some-off =
    { $count ->
        [one] { $count } पते के नोटिफ़िकेशन बंद हैं। चाहें तो नीचे चालू कर लें।
       *[other] { $count } पतों के नोटिफ़िकेशन बंद हैं। चाहें तो नीचे चालू कर लें।
    }
alerts-about = Sevens बंद हो, तब भी अपनी बारी, न्योतों और नतीजों की खबर पाएँ। 30 सेकंड के अंदर चाल चल दी, तो उस बारी की खबर नहीं आएगी।
alerts-by-email = ईमेल से
alerts-on-device = इस डिवाइस पर
alerts-in-chat = चैट में
alerts-where = नोटिफ़िकेशन कहाँ जाते हैं
alerts-nowhere = अभी कहीं नहीं।
alerts-this-device = यह डिवाइस
alerts-other-device = दूसरा डिवाइस
alerts-on = चालू
alerts-off = बंद।
alerts-why-off = आपका पासवर्ड बदला गया था, या यह पता बार-बार फ़ेल हुआ या अब मौजूद नहीं है। इसे तभी चालू करें, जब इसे आपने खुद जोड़ा हो।
alerts-turn-on = चालू करें
alerts-remove = हटाएँ
alerts-remove-warning = वहाँ अब नोटिफ़िकेशन नहीं जाएँगे।
alerts-service = सर्विस
alerts-address = पता
alerts-address-hint = ntfy के लिए ऐसा टॉपिक, जिसका कोई अंदाज़ा न लगा सके, जैसे ntfy.sh/your-secret-word। Slack या Discord के लिए किसी चैनल का इनकमिंग वेबहुक। वहाँ हर पोस्ट में खिलाड़ी का नाम होता है, इसलिए दोस्त एक ही चैनल रख सकते हैं। वही पता दोबारा जोड़ने पर वह पुराने की जगह ले लेता है।
alerts-add = पता जोड़ें
alerts-back = वापस जाएँ
alerts-insecure = यह साइट सादे HTTP पर है, और ब्राउज़र ऐसी साइट के नोटिफ़िकेशन नहीं आने देते।
alerts-iphone = iPhone या iPad पर नोटिफ़िकेशन के लिए Sevens का होम स्क्रीन पर होना ज़रूरी है: “शेयर करें” (Share), फिर “होम स्क्रीन में जोड़ें” (Add to Home Screen) पर टैप करें। वहाँ फिर से साइन इन करना होगा, इसलिए पासवर्ड या रिकवरी कोड तैयार रखें।
alerts-unsupported = यह ब्राउज़र नोटिफ़िकेशन नहीं दिखा सकता।
alerts-blocked = इस साइट के नोटिफ़िकेशन ब्लॉक हैं। चाहें तो ब्राउज़र में इस साइट की सेटिंग से इजाज़त दें।
alerts-not-allowed = आपके इजाज़त देने तक नोटिफ़िकेशन बंद रहेंगे।
alerts-no-service = यह ब्राउज़र अपनी पुश सर्विस से कनेक्ट नहीं हो पाया।
alerts-switch = इस डिवाइस पर नोटिफ़िकेशन
alerts-way-back = वापसी का रास्ता रखें
alerts-close = बंद करें
alerts-close-offer = बंद करें: { $title }
alerts-chat-too = इसके अलावा, चाहें तो { $link }: ntfy, Slack या Discord।
alerts-chat-only = चाहें तो { $link }: ntfy, Slack या Discord।
alerts-chat-link = इन्हें चैट में पाएँ
alerts-email-me = मुझे ईमेल से बताएँ
alerts-other-ways = खबर पाने के और तरीके देखें
alerts-use-email = मेरा ईमेल पता इस्तेमाल करें
alerts-test = टेस्ट भेजें
alerts-test-sending = टेस्ट भेजा जा रहा है…
alerts-test-waiting = टेस्ट अभी भेजा जाना बाकी है।
alerts-test-accepted = टेस्ट चला गया। बस पहुँचता ही होगा।
alerts-test-failed = टेस्ट फ़ेल हो गया, क्योंकि पते से कनेक्ट नहीं हो पाया।
alerts-test-refused = टेस्ट स्टेटस { $status } के साथ लौटा दिया गया। पता जाँच लें।
app-question = “{ $app }” को आपकी तरफ़ से काम करने दें?
app-intro = यह ऐप @{ $username } ने बनाया है। यह ये काम कर सकेगा:
app-intro-built-in = यह ऐप इसी सर्वर का हिस्सा है। यह ये काम कर सकेगा:
app-may-read = आपके पत्ते, चिप्स और गेम देखना, प्राइवेट गेम भी
app-may-play = गेम और टूर्नामेंट खोलना, उनमें जुड़ना, उन्हें छोड़ना और आपके पत्ते चलना
app-may-stake = आपके चिप्स दाँव पर लगाना और टॉप-अप करना
app-may-notify = आपके गेम के नोटिफ़िकेशन अपने चुने पतों पर भिजवाना
app-limits = इसे आपका पासवर्ड नहीं दिखेगा। यह इजाज़त एक साल की है, और “खाता” में जाकर पहले भी वापस ली जा सकती है।
app-as-guest = गेस्ट बनकर आगे बढ़ें
app-switch = दूसरा खाता इस्तेमाल करें
app-allow = इजाज़त दें
app-you-guest = आप { $name } (गेस्ट) हैं।
app-you-user = आप { $name } (@{ $username }) हैं।
app-made-by = @{ $username } का बनाया
app-built-in = इसी सर्वर का हिस्सा
app-until = { $date } तक
app-none = किसी ऐप को आपकी तरफ़ से काम करने की इजाज़त नहीं है।
app-by-code = कोड से ऐप जोड़ें
app-revoke = इजाज़त हटाएँ
app-revoke-named = { $app } की इजाज़त हटाएँ
app-revoke-warning = { $app } अब न आपके गेम देख सकेगा, न आपकी तरफ़ से काम कर सकेगा।
app-unknown = जो लिंक आपको यहाँ लाया, वह इस सर्वर के किसी ऐप का नहीं है।
app-bad-address = ऐप ने आपको जहाँ भेजने को कहा, वह कोई पता नहीं है।
app-allow-title = { $app } को इजाज़त दें?
app-sent-to = इसके बाद आपको { $place } पर भेजा जाएगा।
app-check-code = इजाज़त तभी दें, जब आपने खुद ऐप से कहा हो, और उसमें { $code } दिख रहा हो।
app-connect = ऐप जोड़ें
app-who = पहले बताएँ, आप कौन हैं?
app-code = ऐप में दिख रहा कोड
app-code-wrong = यह कोड गलत है, इस्तेमाल हो चुका है, या 10 मिनट से ज़्यादा पुराना है। ऐप से नया कोड लें।
app-connected = जुड़ गया
app-not-connected = नहीं जुड़ा
app-go-back = अब यह पेज बंद करके ऐप पर लौट जाएँ।

## Finding games, history and help

## The front page

home-title = बादाम सत्ती
home-pitch = सत्ती से लाइन बढ़ाएँ, दूसरों को अटकाएँ, और सबसे पहले अपने पत्ते खत्म करें।
home-play = बॉट से खेलें
home-terms = साइन अप की ज़रूरत नहीं। तीन बॉट के साथ एक प्राइवेट राउंड, बिना रेटिंग के।
home-game = गेम है { $game }।
home-resume = खेल जारी रखें
home-leagues = आपकी लीग
home-new = नई टेबल
home-new-text = गेम चुनें, फिर दोस्तों को लिंक भेजें।
home-weekly = हर हफ़्ते का गेम
home-weekly-text = दिन और समय चुनें, फिर यह अपने आप चलेगा।
home-lobby = गेम ढूँढें
home-lobby-text = झटपट मैच खेलें, खुली टेबल पर बैठें, या बस देखें।
home-tournaments = टूर्नामेंट
home-tournaments-text = एक शाम या पूरे सीज़न का मुकाबला कराएँ, या किसी में जुड़ें।
home-help = कैसे खेलें
home-help-text = एक मिनट में सीखें।
home-footer = चिप्स सिर्फ़ खेलने के लिए हैं, असली पैसे नहीं। प्रोग्रामर { $api } से अपने बॉट और ऐप बना सकते हैं।
home-api = API

## Settings that several forms share. A menu's options must fit a phone: about 14 letters.

setting-help = कैसे खेलें
setting-game = गेम
setting-aces = इक्का
setting-ace-high = बड़ा
setting-ace-low = छोटा
setting-opening = पहली चाल
setting-dealers-left = डीलर के बाएँ से
setting-scoring = स्कोर का तरीका
setting-pot = पॉट
setting-cards = बचे पत्ते
setting-pips = बचे अंक
setting-places = स्थान
setting-passing = पास कब
setting-when-stuck = अटकने पर
setting-passes = { $passes } बार, फिर आउट
setting-discard = पत्ता उल्टा रखें
setting-pass-count = हर राउंड में पास
setting-wrap = घूमती लाइन
setting-wrap-none = नहीं
setting-wrap-link = लिंक
setting-wrap-tunnel = सुरंग
setting-wrap-hint =
    { $wrap ->
        [link] लाइन एक तरफ़ पूरी हो जाए, तो दूसरी तरफ़ दोनों सिरों से बढ़ती है।
        [tunnel] लाइन एक तरफ़ पूरी हो जाए, तो दूसरी तरफ़ सिर्फ़ दूर वाले सिरे से बढ़ती है।
       *[none] लाइन सत्ती से सिर्फ़ बाहर की तरफ़ बढ़ती है।
    }
setting-wrap-ace = सिर्फ़ तब, जब इक्का छोटा हो।
setting-players = खिलाड़ी
setting-easy = आसान
setting-normal = सामान्य
setting-expert = उस्ताद
setting-private = जिन्हें मैं बुलाऊँ
setting-public = कोई भी
setting-turn = एक बारी का समय
setting-too-few-chips = आपके उपलब्ध चिप्स कम हैं, इसलिए दाँव पर कुछ नहीं है।
setting-no-stake = चिप्स दाँव पर नहीं हैं।
setting-stake =
    { $stake ->
        [one] हर पॉइंट पर { $stake } चिप का दाँव है (असली पैसा नहीं), यानी अधिकतम { $most } चिप्स का नुकसान हो सकता है।
       *[other] हर पॉइंट पर { $stake } चिप्स का दाँव है (असली पैसे नहीं), यानी अधिकतम { $most } चिप्स का नुकसान हो सकता है।
    }

## The form for a new table

new-title = नई टेबल
new-submit = टेबल खोलें
new-bots = इनमें से बॉट
new-skill = बॉट का लेवल
new-more = और सेटिंग
new-who = कौन खेलेगा
new-name = टेबल का नाम
new-optional = ज़रूरी नहीं
new-part = आपका रोल
new-plays = खिलाड़ी
new-hosts = सिर्फ़ होस्ट
new-fill = खाली सीटों पर बॉट बैठें
new-never = कभी नहीं
new-after = { $time } बाद
new-fill-hint = अगर आप सिर्फ़ होस्ट हैं और तब तक कोई नहीं बैठा, तो टेबल बंद हो जाएगी।
new-visibility = कौन जुड़ और देख सकता है
new-private-hint = टेबल प्राइवेट है, इसलिए रेटेड नहीं है।
new-public-hint = टेबल लॉबी में दिखेगी, और दूसरों को दिखने वाले आँकड़ों में गिनी जाएगी।
new-rated = रेटेड
new-if-possible = हो सके तो
new-yes = हाँ
new-no = नहीं
new-rated-hint = रेटेड तब हो सकता है, जब कोई भी देख सके और सबने साइन अप किया हो।
new-invite = यूज़रनेम से बुलाएँ
new-invite-example = priya, rahul
new-invite-hint = हर किसी का यूज़रनेम उनके “खाता” पेज पर है। आपको भेजने के लिए एक लिंक भी मिलेगा।
new-too-many =
    { $seats ->
        [one] इस टेबल पर { $seats } सीट खाली है, इसलिए कम लोगों को बुलाएँ।
       *[other] इस टेबल पर { $seats } सीटें खाली हैं, इसलिए कम लोगों को बुलाएँ।
    }
new-no-such-user = { $name } किसी का यूज़रनेम नहीं है।
new-own-name = आप होस्ट हैं, इसलिए अपना नाम न लिखें।
new-rules = घर के नियम
new-length = अवधि और दाँव
new-rounds = राउंड
new-target = किस स्कोर तक खेलें
new-bad-target = 1 से { $most } तक पॉइंट की पूरी संख्या डालें, या इसे खाली छोड़ दें।
new-target-example = मान लीजिए, आपने 100 लिखा।
new-target-down = इस गेम में कुल स्कोर सिर्फ़ घटता है। किसी का स्कोर { $total } तक गिरने पर गेम खत्म होगा, और सबसे ज़्यादा कुल स्कोर की जीत होगी।
new-target-up = किसी का कुल स्कोर { $total } तक पहुँचने पर गेम खत्म होगा, और सबसे ज़्यादा कुल स्कोर की जीत होगी।
new-time-off = छुट्टी की छूट
new-if-long = बारी लंबी हो तो
new-time-off-hint = तब खिलाड़ी की छुट्टी के दौरान उसकी बारी की घड़ी रुकी रहती है। लंबी यानी { $time } या ज़्यादा।
new-stake = हर पॉइंट पर चिप्स
new-affordable = आपके चिप्स से हर पॉइंट पर { $most } तक का दाँव लग सकता है।
new-highest = अधिकतम { $most }।
new-pot-only = चिप्स सिर्फ़ पॉट वाले गेम में लगते हैं।
new-own-rules = आपने अपने नियम चुने हैं।
new-terms =
    { $visibility ->
        [public] { $rounds } राउंड का पब्लिक गेम।
       *[private] { $rounds } राउंड का प्राइवेट गेम।
    }
new-terms-target =
    { $visibility ->
        [public] अधिकतम { $rounds } राउंड का पब्लिक गेम।
       *[private] अधिकतम { $rounds } राउंड का प्राइवेट गेम।
    }

## The lobby, and invite links

lobby-title = लॉबी
lobby-new = नई टेबल
lobby-tournaments = टूर्नामेंट
lobby-match-title = जो यहाँ हैं, उनके साथ खेलें
lobby-match = झटपट मैच
lobby-stake = दाँव
lobby-one-chip = हर पॉइंट पर 1 चिप
lobby-no-chips = बिना चिप्स
lobby-terms = एक राउंड, जिसे कोई भी देख सकता है।
lobby-fill = { $time } बाद भी जो सीटें खाली रहेंगी, उन पर बॉट बैठ जाएँगे।
lobby-seated = एक झटपट मैच में आपकी सीट पहले से है, जहाँ खिलाड़ियों का इंतज़ार हो रहा है।
lobby-back = अपनी टेबल पर लौटें
lobby-open = खुली टेबलें
lobby-open-none = कोई इंतज़ार में नहीं है। झटपट मैच से अगले खिलाड़ी के लिए टेबल खुल जाएगी।
lobby-watch = कोई गेम देखें
lobby-watch-none = अभी कोई पब्लिक गेम नहीं चल रहा।
lobby-finished = अभी-अभी खत्म हुए
lobby-finished-none = अभी तक कोई पब्लिक गेम खत्म नहीं हुआ।
join-dead = न्योते का यह लिंक अब नहीं चलता
join-dead-text = गेम शुरू हो चुका है, या टेबल बंद हो गई है।
join-new = नई टेबल खोलें
join-sign-in = आपकी सीट है, तो साइन इन करें

## Lists of games

games-invited = आपको बुलाया गया है
games-waiting =
    { $count ->
        [one] { $count } और खिलाड़ी का इंतज़ार है
       *[other] { $count } और खिलाड़ियों का इंतज़ार है
    }
games-your-turn = आपकी बारी
games-changed = नया
games-time-left = { $time } बाकी
games-take-over = खुद खेलें
news-title = आपके पीछे क्या हुआ
news-dismiss = ठीक है
games-title = मेरे गेम
games-new = नई टेबल
games-current = चल रहे गेम
games-current-none = अभी आपका कोई गेम नहीं चल रहा।
games-loading = लोड हो रहा है…
games-tournaments = टूर्नामेंट
games-hosting = जहाँ आप होस्ट हैं
games-ended = खत्म हुए
games-ended-label = खत्म हुए गेम
games-ended-none = खत्म हुए गेम यहाँ रहते हैं, ताकि आप एक-एक चाल दोबारा देख सकें।
games-no-match = आपका ऐसा कोई खत्म हुआ गेम नहीं मिला।
games-signed-out = अपने खाते के गेम देखने के लिए { $link }।
games-sign-in = साइन इन करें
filter-title = फ़िल्टर
filter-show = दिखाएँ
filter-any = कोई भी
filter-seats = सीटें
filter-game = गेम
filter-standard = सामान्य सत्ती
filter-scoring = स्कोर का तरीका
filter-pot = पॉट
filter-cards = पत्ते
filter-pips = अंक
filter-places = स्थान
filter-rated = रेटेड
filter-yes = हाँ
filter-no = नहीं
filter-from = कब से
filter-to = कब तक
filter-download = स्प्रेडशीट डाउनलोड करें
filter-clear = मेरे सभी गेम दिखाएँ
filter-with = किसके साथ खेला
filter-anyone = कोई भी
filter-opponents = आपके विरोधी

## How to play

help-title = कैसे खेलें
help-source = ये { $game } के नियम हैं।
help-deal-left = पूरी गड्डी बाँटी जाती है। पहली चाल डीलर के बाईं तरफ़ के खिलाड़ी की होती है, किसी भी सत्ती से।
help-deal = पूरी गड्डी बाँटी जाती है। जिसके पास { $card } हो, वह उसी से शुरू करे।
help-turn = अपनी बारी में एक पत्ता चलें: कोई सत्ती, या किसी लाइन के किसी भी सिरे का अगला पत्ता।
help-row =
    { $ace ->
        [low] लाइन इक्के से बादशाह तक जाती है।
       *[high] लाइन दुक्की से इक्के तक जाती है।
    }
help-must-play = पत्ता लगता है, तो चलना ही होगा। नहीं लगता, तो पास करें।
help-first-wins = जिसके पत्ते सबसे पहले खत्म हों, राउंड उसका।
help-play-on = जिसके पत्ते खत्म हों, उसे सबसे ऊपर का खाली स्थान मिलता है, और बाकी खेलते रहते हैं।
help-narabe-deal-left = पूरी गड्डी बाँटी जाती है, और सब अपनी सत्तियाँ रख देते हैं। पहली चाल डीलर के बाईं तरफ़ के खिलाड़ी की होती है।
help-narabe-deal = पूरी गड्डी बाँटी जाती है, और सब अपनी सत्तियाँ रख देते हैं। जिसके हिस्से में { $card } हो, पहली चाल उसकी।
help-narabe-turn = अपनी बारी में, किसी सत्ती से बाहर की तरफ़ अगला पत्ता चलें।
help-narabe-pass = पत्ता लगता हो, तब भी पास करने की छूट है, पर एक राउंड में सिर्फ़ तीन बार।
help-narabe-bust = चौथा पास करना पड़ा, तो आप आउट: आपको सबसे नीचे का खाली स्थान मिलता है, और आपके पत्ते टेबल पर रख दिए जाते हैं। लाइन में खाली जगह हो, तो उसके भरने तक लाइन उससे आगे नहीं बढ़ती।
help-narabe-passes =
    { $passes ->
        [one] पत्ता लगता हो, तब भी पास करने की छूट है, पर एक राउंड में सिर्फ़ एक बार।
       *[other] पत्ता लगता हो, तब भी पास करने की छूट है, पर एक राउंड में सिर्फ़ { $passes } बार।
    }
help-narabe-no-passes = पास करना पड़ा और कोई पास बाकी नहीं, तो आप आउट: आपको सबसे नीचे का खाली स्थान मिलता है, और आपके पत्ते टेबल पर रख दिए जाते हैं। लाइन में खाली जगह हो, तो उसके भरने तक लाइन उससे आगे नहीं बढ़ती।
help-wrap = लाइन सत्ती से बादशाह तक पूरी हो जाए, तो उसका इक्का लग सकता है, फिर दुक्की, और इसी तरह अंदर की तरफ़। लाइन इक्के तक पूरी हो जाए, तो इसी तरह उसका बादशाह लग सकता है।
help-wrap-end =
    { $wrap ->
        [tunnel] यह सुरंग है: तब सत्ती के बगल वाले सिरे पर रोक लग जाती है, इसलिए उस तरफ़ लाइन सिर्फ़ दूर वाले सिरे से बढ़ती है।
       *[link] सत्ती के बगल वाला सिरा खुला रहता है, इसलिए उस तरफ़ लाइन दोनों सिरों से बढ़ती है।
    }
help-pai-qi-discard = पत्ता लगता है, तो चलना ही होगा। नहीं लगता, तो अपना कोई भी एक पत्ता उल्टा रख दें। पास कोई नहीं करता।
help-pai-qi-dead = उल्टा रखा पत्ता कभी वापस नहीं आता, इसलिए उसकी लाइन वहीं बंद हो जाती है। वह कौन-सा पत्ता था, यह दूसरों को राउंड खत्म होने पर ही पता चलता है।
help-pai-qi-end = राउंड सबके पत्ते खत्म होने तक चलता है। जिसके सबसे कम पॉइंट कटें, जीत उसकी, और बराबर स्कोर पर स्थान साझा होता है।
help-pai-qi-pips = सबके उतने पॉइंट कटते हैं, जितने उनके उल्टे रखे पत्तों के अंक हों: गुलाम 11, बेगम 12, बादशाह 13 और इक्का { $ace }।
help-pai-qi-cards = सबका, उल्टे रखे हर पत्ते पर 1 पॉइंट कटता है।
help-figure = डैश वाली जगहें बताती हैं कि अब कौन-से पत्ते लग सकते हैं।
help-scoring = स्कोर का तरीका
help-score-pot = सब पॉट में 1 पॉइंट डालते हैं, और हर पास पर 1 और। विजेता को पॉट मिलता है, और दूसरों के हाथ में बचे हर पत्ते का 1 पॉइंट।
help-score-places = आपसे नीचे रहे हर खिलाड़ी पर आपको 1 पॉइंट मिलता है, और ऊपर रहे हर खिलाड़ी पर 1 कटता है।
help-score-cards = बाकी सबका, हाथ में बचे हर पत्ते पर 1 पॉइंट कटता है।
help-score-pips = बाकी सबके उतने पॉइंट कटते हैं, जितने उनके बचे पत्तों के अंक हों: गुलाम 11, बेगम 12, बादशाह 13 और इक्का { $ace }।
help-house-rules = घर के नियमों से किसी टेबल पर इसकी जगह पत्ते, अंक या स्थान गिने जा सकते हैं, या शिची नाराबे खेला जा सकता है।
help-highest = जिसका कुल स्कोर सबसे ज़्यादा, गेम उसका।
help-stake =
    { $stake ->
        [one] एक पॉइंट { $stake } चिप का है।
       *[other] एक पॉइंट { $stake } चिप्स का है।
    }
help-end = { $rounds } राउंड के बाद जिसका कुल स्कोर सबसे ज़्यादा, गेम उसका।
help-end-target = किसी का कुल स्कोर { $total } होने पर गेम खत्म होता है, वरना { $rounds } राउंड के बाद। जिसका कुल स्कोर सबसे ज़्यादा, जीत उसकी।
help-tactics = जीतने का गुर
help-tactics-text = वे लाइनें खोलें, जिनमें आपके दूर के पत्ते हैं, और दूसरों के काम की छक्की, सत्ती और अट्ठी दबाकर रखें।
help-narabe-tactics = पास करके दूसरों के काम की छक्की और अट्ठी दबाकर रखें, पर अटकने के वक्त के लिए कुछ पास बचा लें।
help-pai-qi-tactics = वे पत्ते उल्टे रखें, जिनसे आपका नुकसान कम हो। सबसे अच्छे वे हैं, जो ऐसी लाइन बंद करें जिसमें आगे दूसरों के पत्ते बाकी हों और आपका कोई नहीं।
help-time = आराम से खेलें
help-turn-length = एक बारी का समय { $time } है।
help-turn-days = एक बारी का समय कई दिन का हो सकता है।
help-timeout = समय खत्म होने पर आपके लिए बॉट चाल चलता है, और लगातार दो बार ऐसा हो, तो ऑटोप्ले खेलने लगता है। अगले पत्ते कतार में लगा दें, तो किसी को इंतज़ार नहीं करना पड़ेगा।
help-keyboard = कीबोर्ड से
help-keyboard-text = Tab और तीर वाले बटनों से लगने वाला पत्ता चुनें, और Enter से चलें।
help-games = अलग-अलग गेम
help-local-rules = शिची नाराबे की टेबल पर एक से पाँच तक पास रखे जा सकते हैं, और लाइनें लिंक या सुरंग से घूम सकती हैं।
help-back = वापस जाएँ

## A player's page

player-unknown = { $name } नाम का कोई खिलाड़ी नहीं है।
player-since =
    { $guest ->
        [true] { $month } से गेस्ट
       *[false] { $month } से खिलाड़ी
    }
player-owner = { $owner } का बॉट
player-away = { $time } तक छुट्टी पर
player-rating = रेटिंग
player-early-rating = अस्थायी रेटिंग
player-rank = रैंक
player-rated = रेटेड गेम
player-all = सभी गेम
player-public = पब्लिक गेम
player-wins = जीत
player-rounds = खेले गए राउंड
player-score = कुल स्कोर
player-not-yet = अभी नहीं
player-plot = रेटिंग, { $first } से { $last } तक
player-versus = इनसे आपका मुकाबला
player-record = { $games } गेम में से आप { $ahead } में आगे, { $level } में बराबर और { $behind } में पीछे।
player-see-games = वे गेम देखें
player-own-totals = आपके आँकड़ों में आपके सभी खत्म हुए गेम गिने गए हैं। दूसरों को सिर्फ़ पब्लिक गेम की गिनती दिखती है।
player-totals = आँकड़ों में सिर्फ़ खत्म हुए पब्लिक गेम गिने गए हैं।
player-see-rule = रेटिंग में कौन-से गेम गिने जाते हैं, यह { $link } पर लिखा है।
player-leaderboard = लीडरबोर्ड
player-no-games = अभी कोई पब्लिक गेम नहीं।

## The leaderboard

ranks-title = लीडरबोर्ड
ranks-bots-title = बॉट का लीडरबोर्ड
ranks-see-people = लोगों को देखें
ranks-see-bots = बॉट देखें
ranks-player = खिलाड़ी
ranks-rating = रेटिंग
ranks-rated = रेटेड गेम
ranks-rank = रैंक
ranks-you = { $name } (आप)
ranks-owner = { $owner } का
ranks-won =
    { $games ->
        [one] { $games } पब्लिक गेम, { $wins } जीत
       *[other] { $games } पब्लिक गेम में से { $wins } में जीत
    }
ranks-new = नई
ranks-no-rating = अभी आपकी कोई रेटिंग नहीं है।
ranks-own = आपकी रैंक { $rank } है, और रेटिंग { $rating }।
ranks-unranked = आपकी रेटिंग { $rating } है। रैंक पाने के लिए अभी और ऊपर आना होगा।
ranks-rule = गेम तब रेटेड होता है, जब उसे कोई भी देख सके और टेबल पर सबने साइन अप किया हो: न बॉट, न गेस्ट, न पहले से तय पत्ते।
ranks-bots-rule = यहाँ गेम तब रेटेड होता है, जब उसे कोई भी देख सके, पत्ते पहले से तय न हों, और या तो हर सीट पर अलग मालिक का बॉट खाता हो, या एक बॉट खाता सर्वर के तीन बॉट से फ़ैन टैन के चार राउंड खेले, जिनमें हर बारी ज़्यादा से ज़्यादा पाँच मिनट की हो।
ranks-method = सब करीब 1500 से शुरू करते हैं, और दूसरों से आगे रहकर ऊपर चढ़ते हैं। 10 रेटेड गेम खेलने और 10 अलग विरोधियों से भिड़ने तक नए खिलाड़ी लिस्ट के आखिर में रहते हैं।
ranks-bots-method = बॉट खाता करीब 1500 से शुरू करता है, और दूसरों से आगे रहकर ऊपर चढ़ता है। वह तब तक लिस्ट के आखिर में रहता है, जब तक सर्वर के बॉट से 10 रेटेड गेम न खेल ले, या 10 रेटेड गेम खेलकर 10 अलग बॉट खातों से न भिड़ ले।
ranks-marks = सर्वर के अपने बॉट तुलना के लिए तय पैमाने हैं: उनकी रेटिंग कभी नहीं बदलती, और उन्हें रैंक नहीं मिलती।
ranks-mark = सर्वर का बॉट
ranks-nobody = अभी किसी की रेटिंग नहीं है
ranks-find = गेम ढूँढें
ranks-sign-up = रेटिंग के लिए साइन अप करें
ranks-make-bot = बॉट खाता बनाएँ

## The ledger of chips

ledger-title = आपके चिप्स
ledger-balance = बैलेंस
ledger-held = गेम के लिए अलग रखे
ledger-free = खेलने के लिए उपलब्ध
ledger-top-up = { $chips } तक टॉप-अप करें
ledger-wait = अगला टॉप-अप { $time } के बाद हो सकेगा।
ledger-plot-title = हर राउंड के बाद बैलेंस
ledger-list = हार-जीत
ledger-list-label = जीते और हारे चिप्स
ledger-what = क्या हुआ
ledger-chips = चिप्स
ledger-grant = शुरुआती चिप्स
ledger-topped-up = टॉप-अप
ledger-ante = पॉट में डाले
ledger-passes = पास करने पर दिए
ledger-cards-left = बचे पत्तों पर दिए
ledger-pot = पॉट जीता
ledger-cards-won = दूसरों के बचे पत्तों पर मिले
ledger-other = अन्य
ledger-round = { $game }, राउंड { $round }
ledger-plot = बैलेंस, { $first } से { $last } चिप्स तक

## The replay

replay-title = रीप्ले: { $game }
replay-cancelled = यह गेम रद्द हो गया था, इसलिए इसका कोई रीप्ले नहीं है।
replay-too-soon = अभी कोई राउंड खत्म नहीं हुआ। खत्म होने पर हर राउंड का रीप्ले यहाँ मिलेगा।
replay-leave = टेबल पर लौटें
replay-hands = सबके पत्ते
replay-passes = { $count } पास
replay-bust = आउट: न कोई पत्ता लगा, न कोई पास बचा था। सारे पत्ते टेबल पर रखे गए, और स्थान नंबर { $place } मिला।
replay-dealt =
    { $who ->
        [you] आपने पत्ते बाँटे
       *[other] { $name } ने पत्ते बाँटे
    }
replay-dealt-sevens =
    { $who ->
        [you] आपने पत्ते बाँटे, और सत्तियाँ रख दी गईं
       *[other] { $name } ने पत्ते बाँटे, और सत्तियाँ रख दी गईं
    }
replay-slider = चाल
replay-rounds = राउंड
replay-round = राउंड { $round }
replay-back = पीछे
replay-next = आगे
replay-move = चाल { $move }/{ $moves }
replay-round-move = राउंड { $round }, चाल { $move }/{ $moves }

## The replay's analysis. A choice is costly if another move would clearly have scored more.

review-title = क्या बेहतर हो सकता था
review-whose = किसकी चालें
review-everyone = सभी
review-sign-in = साइन इन करें
review-as-guest = गेस्ट बनकर आगे बढ़ें
review-list = महँगी चालें
review-next = अगली महँगी
review-costliest = सबसे महँगी
review-worst-all = सबमें सबसे महँगी
review-worst-own = मेरी सबसे महँगी
review-worst-their = इनकी सबसे महँगी
review-found =
    { $who ->
        [all]
            { $finished ->
                [true] यह पूरे गेम में किसी की भी सबसे महँगी चाल है।
               *[false] यह खत्म हुए राउंड में किसी की भी सबसे महँगी चाल है।
            }
        [you]
            { $finished ->
                [true] यह पूरे गेम में आपकी सबसे महँगी चाल है।
               *[false] यह खत्म हुए राउंड में आपकी सबसे महँगी चाल है।
            }
       *[other]
            { $finished ->
                [true] यह पूरे गेम में { $name } की सबसे महँगी चाल है।
               *[false] यह खत्म हुए राउंड में { $name } की सबसे महँगी चाल है।
            }
    }
review-none =
    { $who ->
        [all]
            { $finished ->
                [true] पूरे गेम में किसी चाल से पॉइंट का साफ़ नुकसान नहीं हुआ।
               *[false] खत्म हुए राउंड में किसी चाल से पॉइंट का साफ़ नुकसान नहीं हुआ।
            }
        [you]
            { $finished ->
                [true] पूरे गेम में आपकी खुद चुनी किसी चाल से पॉइंट का साफ़ नुकसान नहीं हुआ।
               *[false] खत्म हुए राउंड में आपकी खुद चुनी किसी चाल से पॉइंट का साफ़ नुकसान नहीं हुआ।
            }
       *[other]
            { $finished ->
                [true] पूरे गेम में { $name } की चुनी किसी चाल से पॉइंट का साफ़ नुकसान नहीं हुआ।
               *[false] खत्म हुए राउंड में { $name } की चुनी किसी चाल से पॉइंट का साफ़ नुकसान नहीं हुआ।
            }
    }
review-searching = राउंड { $round } देखा जा रहा है…
review-move = चाल { $move }
review-loading = हर चाल परखी जा रही है…
review-busy = सर्वर व्यस्त है। एनालिसिस तैयार होते ही दिखेगा।
review-signed-out = किन चालों से पॉइंट का नुकसान हुआ, यह देखने के लिए साइन इन करें या गेस्ट बनकर आगे बढ़ें।
review-refused = कोई एनालिसिस नहीं है।
review-no-choices = चलने के लिए कभी एक से ज़्यादा पत्ता था ही नहीं।
review-summary =
    { $costly ->
        [0]
            { $choices ->
                [one] चुनी गई { $choices } चाल से पॉइंट का साफ़ नुकसान नहीं हुआ।
               *[other] चुनी गई { $choices } चालों में से किसी से पॉइंट का साफ़ नुकसान नहीं हुआ।
            }
       *[other]
            { $choices ->
                [one] चुनी गई { $choices } चाल में से { $costly } से पॉइंट का साफ़ नुकसान हुआ।
               *[other] चुनी गई { $choices } चालों में से { $costly } से पॉइंट का साफ़ नुकसान हुआ।
            }
    }
review-better =
    { $pass ->
        [true] पास करना करीब { $margin } बेहतर रहता।
       *[false] { $card } चलना करीब { $margin } बेहतर रहता।
    }
review-points = { $points } पॉइंट
review-bit-better =
    { $pass ->
        [true] पास करना थोड़ा बेहतर रहता।
       *[false] { $card } चलना थोड़ा बेहतर रहता।
    }
review-better-discard = { $card } उल्टा रखना करीब { $margin } बेहतर रहता।
review-bit-better-discard = { $card } उल्टा रखना थोड़ा बेहतर रहता।
review-costly = महँगी चाल:
review-fine =
    { $pass ->
        [true] { $count } चालों में से चुनना था, और कोई भी साफ़ तौर पर बेहतर नहीं थी।
       *[false] { $count } पत्तों में से चुनना था, और कोई भी साफ़ तौर पर बेहतर नहीं था।
    }
review-figures = आँकड़े दिखाएँ
review-method = उस्ताद बॉट हर विकल्प से राउंड को कई बार आखिर तक खेलता है। उसे उतना ही पता होता है, जितना उस खिलाड़ी को था।
review-options = चाल { $move } के विकल्प
review-at-move = चाल { $move } पर
review-average = औसत स्कोर
review-error = कम-ज़्यादा
review-chosen = { $move } (चुनी गई चाल)
review-plot = हर चुनी गई चाल पर अंदाज़न स्कोर
review-plot-label =
    { $costly ->
        [one] { $moves } चालों में अंदाज़न स्कोर, जिनमें { $costly } चाल महँगी रही
       *[other] { $moves } चालों में अंदाज़न स्कोर, जिनमें { $costly } चालें महँगी रहीं
    }
review-deal = बाँट
review-legend = महँगी: बेस्ट चाल से कम स्कोर

## The check of a deal

fair-title = पत्तों की बाँट
fair-preset = ये पत्ते होस्ट ने चुने थे, फेंटे नहीं गए, इसलिए जाँचने को कुछ नहीं है।
fair-offer = आपका ब्राउज़र पत्तों को फिर उसी तरह फेंटकर देख सकता है कि उन्हें किसी ने चुना तो नहीं।
fair-verify = इस बाँट की जाँच करें
fair-right = बाँट जाँच में सही निकली।
fair-right-text = सर्वर ने फेंटने का क्रम पहले ही तय कर दिया था, और उससे यही पत्ते निकलते हैं।
fair-wrong = बाँट मेल नहीं खाती।
fair-wrong-text = यह वह बाँट नहीं है, जिसका सर्वर ने वादा किया था।
fair-unsure = बाँट की पूरी जाँच नहीं हो सकती।
fair-unsure-text = जितना जाँचा जा सका, वह सही है।
fair-details = क्या जाँचा गया
fair-false = गलत: { $claim }
fair-seed = सीड
fair-commitment = कमिटमेंट
fair-tournament = टूर्नामेंट का कमिटमेंट
fair-entropy =
    { $count ->
        [0] किसी खिलाड़ी ने अपनी तरफ़ से रैंडम डेटा नहीं मिलाया।
        [one] { $count } खिलाड़ी ने अपनी तरफ़ से रैंडम डेटा मिलाया।
       *[other] { $count } खिलाड़ियों ने अपनी तरफ़ से रैंडम डेटा मिलाया।
    }

## Tournaments and leagues

league-season = सीज़न { $season }
league-players = { $count } खिलाड़ी
cup-entrants = { $count } खिलाड़ी
cup-still-in = { $count } अब भी शामिल
cup-stayed = { $count } आखिर तक शामिल
league-length =
    { $count ->
        [one] { $rounds } राउंड का { $count } गेम
       *[other] { $rounds } राउंड के { $count } गेम
    }
cup-length =
    { $count ->
        [one] { $rounds } राउंड का { $count } चरण
       *[other] { $rounds } राउंड के { $count } चरण
    }
cup-table-size = हर टेबल पर { $count }
cup-turn-time = हर बारी { $duration }
cup-house-rules = घर के नियम
cup-for-bots = बॉट खातों के लिए
cup-private = प्राइवेट
cup-run-by = आयोजक: { $name }
league-in-play = गेम { $stage }/{ $stages } चल रहा है
league-game-over = गेम { $stage }/{ $stages } खत्म हुआ
league-starts = गेम { $stage }/{ $stages } शुरू होगा: { $time }
cup-called-off = रद्द हो गया
cup-won-by = विजेता: { $winners }
cup-others = { $count } अन्य
cup-no-winner = खत्म, कोई विजेता नहीं
cup-starts = शुरू होगा: { $time }
cup-waiting = आयोजक के शुरू करने का इंतज़ार है
cup-in-play =
    { $count ->
        [one] चरण { $stage }/{ $stages } · { $count } टेबल पर खेल जारी
       *[other] चरण { $stage }/{ $stages } · { $count } टेबलों पर खेल जारी
    }
cup-stage-over = चरण { $stage }/{ $stages } खत्म हुआ
cup-stage-held = चरण { $stage }/{ $stages } खत्म हुआ · अगला आयोजक के कहने पर शुरू होगा
cup-end-organiser = आयोजक ने इसे समय से पहले खत्म कर दिया।
cup-end-gone = आयोजक के चले जाने से यह आगे नहीं चल सका।
cup-end-few = दो से कम खिलाड़ियों के साथ यह आगे नहीं चल सका।
cup-end-expired = आयोजक ने 60 दिन तक कोई चरण शुरू नहीं किया।
cup-end-early = यह समय से पहले खत्म हो गया।
cup-cancelled = आयोजक ने इसे पहले चरण से पहले ही रद्द कर दिया।
league-cancelled = आयोजक ने इसे पहले गेम से पहले ही रद्द कर दिया।
cup-removed = आपको इस टूर्नामेंट से हटा दिया गया है।
league-removed = आपको इस लीग से हटा दिया गया है।
cup-withdrawn = इस टूर्नामेंट से आपका नाम कट गया।
cup-absent = इस टूर्नामेंट से आपका नाम कट गया, क्योंकि आपने एक गेम में एक भी चाल नहीं चली।
league-absent = इस लीग से आपका नाम कट गया, क्योंकि आपने लगातार तीन गेम नहीं खेले।
entry-barred = आपको इसमें दोबारा जुड़ने की इजाज़त नहीं है।
league-return = अगले गेम से खेलने के लिए फिर से जुड़ें। आपके पॉइंट बने रहेंगे।
cup-return = चरण { $stage } से खेलने के लिए फिर से जुड़ें। आपके पॉइंट बने रहेंगे।
entry-return-full = अभी जगह नहीं है, पर कोई जगह खाली हो, तो फिर से जुड़ जाएँ।
league-return-late = सीज़न का आखिरी गेम शुरू हो चुका है, इसलिए अगले सीज़न में फिर से जुड़ें।
cup-return-late = आखिरी चरण शुरू हो चुका है, इसलिए अब फिर से नहीं जुड़ा जा सकता।
cup-left = आपने यह टूर्नामेंट छोड़ दिया।
cup-not-entered = अब आप इस टूर्नामेंट में शामिल नहीं हैं।
cup-missing-title = यह टूर्नामेंट नहीं दिखाया जा सकता
cup-missing = ऐसा कोई टूर्नामेंट नहीं है, या वह प्राइवेट है और आप उसमें नहीं हैं।
cup-missing-yours = अगर यह आपका है, तो इस डिवाइस पर साइन इन करें।
cup-sign-in = साइन इन करें
cup-hidden = यह प्राइवेट है, इसलिए इसका हाल सिर्फ़ इसमें शामिल लोग देख सकते हैं।
cup-enter-again = फिर से जुड़ें
cup-see-others = दूसरे टूर्नामेंट
entry-dead-title = न्योते का यह लिंक अब नहीं चलता
entry-dead = टूर्नामेंट आखिरी चरण में है, या खत्म हो चुका है।
entry-dead-weekly = अगर यह हर हफ़्ते का गेम है, तो अगला सीज़न शुरू होने पर यही लिंक फिर चलेगा।
entry-sign-in = आप इसमें हैं, तो साइन इन करें
cup-how-to-play = कैसे खेलें
cup-enter = टूर्नामेंट में जुड़ें
league-join = लीग में जुड़ें
league-join-again = फिर से जुड़ें
cup-leave = टूर्नामेंट छोड़ें
league-leave = लीग छोड़ें
entry-leave-warning = आगे के गेम में आपको सीट नहीं मिलेगी।
entry-leave-game = आपका मौजूदा गेम तब तक चलेगा, जब तक आप उसे भी न छोड़ दें।
entry-invited = आपको खेलने के लिए बुलाया गया है।
entry-decline = मना करें
entry-declined = आपने न्योते के लिए मना कर दिया।
entry-entered = आप शामिल हैं। अगला चरण शुरू होने पर यह पेज आपको आपकी टेबल पर ले जाएगा।
entry-no-more = अब कोई और चरण नहीं होगा, इसलिए आपका कोई गेम बाकी नहीं है।
league-closed = सीज़न का आखिरी गेम शुरू हो चुका है, इसलिए अगले सीज़न में जुड़ें।
cup-closed = आखिरी चरण शुरू हो चुका है, इसलिए एंट्री बंद है।
entry-bots-only = यह टूर्नामेंट बॉट खातों के लिए है, जो API से इसमें जुड़ते हैं।
entry-full = टूर्नामेंट भर चुका है।
entry-forced = गेम रुके नहीं, इसलिए मजबूरी की चाल आपकी तरफ़ से अपने आप चल दी जाती है।
entry-may-sit-out = जिस गेम के लिए समय न हो, उसे न खेलने की छूट है।
entry-late = जुड़ने पर आपका खेल चरण { $stage } से शुरू होगा।
entry-go-to-table = अपनी टेबल पर जाएँ
cup-list-title = टूर्नामेंट
cup-list-yours = आपके टूर्नामेंट
cup-list-open = सबके लिए खुले
cup-list-finished = खत्म हुए
cup-list-empty = अभी कोई पब्लिक टूर्नामेंट नहीं चल रहा।
weekly-link = हर हफ़्ते का गेम शुरू करें
cup-new = नया टूर्नामेंट
cup-invitations = न्योते
cup-list-out = टूर्नामेंट, जिनसे आप बाहर हैं
entry-invites-you = { $name } ने आपको खेलने बुलाया है।
entry-join = जुड़ें
entry-join-named = { $name } में जुड़ें
entry-decline-named = { $name } के लिए मना करें
cup-link-title = लोगों को बुलाएँ
cup-link-note = इस लिंक से कोई भी, बिना साइन अप किए, जुड़ सकता है।
organise-title = आप आयोजक हैं
cup-tables = टेबलें
league-games = गेम
cup-which = कौन-सी टेबलें
league-which = कौन-सा गेम
cup-unfinished = जहाँ खेल जारी है
cup-no-tables = किसी टेबल पर खेल नहीं चल रहा।
cup-stage = चरण { $number }
league-game = गेम { $number }
cup-table = टेबल { $number }
cup-round = राउंड { $round }/{ $rounds }
cup-waited = इंतज़ार: { $duration }
cup-missed =
    { $count ->
        [one] { $count } बारी छूटी
       *[other] { $count } बारियाँ छूटीं
    }
standings-title = रैंकिंग
standings-this-season = यह सीज़न
standings-all-seasons = सभी सीज़न
standings-big = बड़ी स्क्रीन पर दिखाएँ
standings-download = स्प्रेडशीट डाउनलोड करें
standings-how = पॉइंट कैसे मिलते हैं
standings-how-points = हर गेम में, हर खिलाड़ी को हराने के 2 पॉइंट और बराबरी का 1 पॉइंट मिलता है।
standings-how-score = स्कोर वह है, जो आपने गेम के अंदर बनाया। पॉइंट बराबर हों, तो फ़ैसला इसी से होता है।
standings-how-missed = बीच में छोड़े या बिल्कुल न खेले गेम से न पॉइंट मिलते हैं, न स्कोर बढ़ता है।
standings-all-title = सभी सीज़न की रैंकिंग
standings-empty = अभी कोई नहीं जुड़ा है।
standings-player = खिलाड़ी
standings-points = पॉइंट
standings-per-game = प्रति गेम
standings-score = स्कोर
standings-rank = रैंक { $rank }
standings-you = आप
standings-games = { $count } गेम
standings-no-games = कोई गेम नहीं
standings-own-score = स्कोर{ "\u00A0" }{ $score }
standings-removed = हटाया गया
standings-withdrawn = नाम कटा
standings-pts = पॉइंट
standings-big-label = रैंकिंग: रैंक, खिलाड़ी, पॉइंट और स्कोर
standings-see-all = पूरी रैंकिंग
standings-back = टूर्नामेंट पर लौटें
league-past-winners = पिछले विजेता
league-earlier = पुराने सीज़न दिखाएँ
league-earlier-hidden = पुराने सीज़न सिर्फ़ जुड़े हुए लोगों को दिखते हैं।
league-over = यह सीज़न खत्म हो गया
league-go-to-season = सीज़न { $season } पर जाएँ
league-no-next = अगला सीज़न अभी शुरू नहीं हुआ।
cup-play-again = फिर से खेलें
league-succeed = आयोजक अब इसे नहीं चला सकते। जो अगला सीज़न शुरू करे, वही आयोजक।
league-next-note = अगले सीज़न में वही लोग, वही सेटिंग और वही लिंक रहेगा। पॉइंट ज़ीरो से शुरू होंगे।
league-start-next = अगला सीज़न शुरू करें
league-link-title = यह लिंक भेजें
league-link-note = इस लिंक से कोई भी, बिना साइन अप किए, जुड़ सकता है। हर सीज़न में लिंक यही रहता है।
league-next-game = अगला गेम
league-you-away = आप { $time } तक छुट्टी पर हैं, इसलिए यह गेम आपके बिना होगा।
league-you-out = यह गेम आपके बिना होगा। इसके बाद वाले गेम में आप फिर शामिल हैं।
league-you-in = आप शामिल हैं। गेम शुरू होने पर यह पेज आपको आपकी टेबल पर ले जाएगा।
league-sit-out = इस बार नहीं
league-count-in = मुझे भी खेलना है
league-calendar = कैलेंडर में जोड़ें
league-change-away = मेरी छुट्टी बदलें
league-overrun = मौजूदा गेम तब तक खत्म न हुआ, तो अगला गेम आगे की तारीख पर होगा।
league-playing = खेल रहे हैं
league-sitting-out = इस बार नहीं खेल रहे
league-away-until = { $time } तक छुट्टी पर
league-partial = यहाँ सिर्फ़ वही लोग हैं, जो रैंकिंग में दिख रहे हैं।
league-needs-two = गेम के लिए दो लोग चाहिए। कम हों, तो वह गेम नहीं होता, पर लीग चलती रहती है।
organise-settings-title = सेटिंग और न्योते
organise-call-off = रद्द करें
cup-call-off-warning = टूर्नामेंट सबके लिए रद्द हो जाएगा।
cup-end = इस चरण के बाद खत्म करें
cup-end-warning = चरण { $stage } आखिरी होगा, और उसके गेम गिने जाएँगे।
organise-too-few = एक चरण के लिए 2 खिलाड़ी चाहिए, और अभी गिनती { $count } है।
organise-waits =
    { $count ->
        [one] अगला चरण { $count } टेबल के लिए रुका है। नीचे लिखा है कि वहाँ किसकी बारी है।
       *[other] अगला चरण { $count } टेबलों के लिए रुका है। नीचे लिखा है कि कहाँ किसकी बारी है।
    }
organise-start = चरण { $stage } शुरू करें
organise-remove = हटाएँ
organise-remove-named = { $name } को हटाएँ
organise-remove-warning = { $name } (@{ $username }) को आगे सीट नहीं मिलेगी, न दोबारा जुड़ने या जीतने का मौका। अगर वे किसी गेम में हैं, तो उनकी सीट तुरंत बॉट ले लेगा, और उस गेम के पॉइंट उन्हें नहीं मिलेंगे।
league-start = अभी गेम शुरू करें
league-start-warning = सभी खेलने वालों को तुरंत सीट मिल जाएगी, और गेम सीज़न में गिना जाएगा।
league-start-replaces = अगला गेम एक घंटे के अंदर होना है, तो यह उसकी जगह ले लेगा। वरना वह भी अपने समय पर होगा।
league-call-off-warning = सीज़न सबके लिए रद्द हो जाएगा।
league-end = सीज़न खत्म करें
league-end-warning = गेम { $stage } इस सीज़न का आखिरी गेम होगा। उसके बाद नया सीज़न शुरू किया जा सकता है।
organise-not-yours = सेटिंग बदलना सिर्फ़ आयोजक के हाथ में है।
organise-ended = यह खत्म हो चुका है, इसलिए इसकी सेटिंग अब नहीं बदल सकती।
organise-back = { $name } पर लौटें
organise-invite = बुलाएँ
organise-invite-label = यूज़रनेम से बुलाएँ
organise-invite-hint = हर किसी का यूज़रनेम उनके “खाता” पेज पर है। बाकी लोग लिंक से जुड़ सकते हैं।
organise-one-name = एक बार में एक ही यूज़रनेम लिखें।
organise-no-user = { $username } किसी का यूज़रनेम नहीं है।
organise-unanswered = जवाब का इंतज़ार है
organise-withdraw = वापस लें
organise-withdraw-named = { $name } का न्योता वापस लें
organise-heir-title = किसी और को आयोजक बनाएँ
organise-hand-over = सौंपें
organise-heir = नया आयोजक
organise-heir-note = सेटिंग सँभालना और अगला सीज़न शुरू करना नए आयोजक का काम होगा।
organise-no-heir = किसी और के जुड़ने के बाद ही इसे सौंपा जा सकता है।
organise-heir-warning = { $name } को आयोजक बनाया जाएगा, और इसे लौटाना सिर्फ़ उनके हाथ में होगा।
organise-handed-over = अब { $name } आयोजक हैं।
cup-new-advice = एक शाम के लिए हर बारी को एक मिनट दें। पूरे सीज़न के लिए कुछ दिन।
cup-open = टूर्नामेंट खोलें
cup-name = टूर्नामेंट का नाम
cup-stages = चरण
cup-stages-hint = हर चरण में सब एक-एक गेम खेलते हैं।
cup-advance = अगले चरण कब शुरू हों
cup-advance-auto = तुरंत
cup-advance-manual = जब मैं कहूँ
cup-visibility = कौन जुड़ और देख सकता है
cup-more = और सेटिंग
cup-seats = एक टेबल पर सीटें
cup-rounds = एक गेम में राउंड
cup-rounds-usual = जितनी सीटें
cup-pairing = कौन साथ बैठे
cup-pairing-swiss = रैंकिंग से
cup-pairing-mix = नए चेहरे
cup-pool = कौन खेलेगा
cup-pool-people = लोग
cup-pool-bots = बॉट खाते
cup-first-stage = पहला चरण कब शुरू हो
cup-first-stage-hint = खुद शुरू करना हो, तो इसे खाली छोड़ दें।
cup-spare = बची सीटें
cup-spare-bots = बॉट बैठें
cup-spare-empty = खाली रहें
cup-spare-hint = हर टेबल पर कम से कम तीन खिलाड़ी होते हैं। ज़रूरत पड़े, तो बॉट बैठते हैं।
cup-time-off = छुट्टी की छूट
cup-time-off-no = नहीं
cup-time-off-yes = हाँ
cup-time-off-hint = एक गेम किसी के लिए रुका, तो सबका अगला चरण रुक जाता है।
league-time-off-hint = एक गेम किसी के लिए रुका, तो सबका अगला गेम टल सकता है।
cup-invite-example = priya, rahul
cup-invite-hint = हर किसी का यूज़रनेम उनके “खाता” पेज पर है। आपको भेजने के लिए एक लिंक भी मिलेगा।
organise-settings = सेटिंग
organise-name = नाम
league-stages = सीज़न में गेम
organise-rules = घर के नियम
league-pace-advice = एक शाम में खेलना हो, तो 3 राउंड और हर बारी के 5 मिनट चुनें। हफ़्ते भर में खेलना हो, तो 1 राउंड, 8 घंटे और छुट्टी की छूट चुनें।
league-pace-forced = बारी का समय एक घंटा या ज़्यादा हो, तब जुड़ने वालों की मजबूरी की चालें अपने आप चली जाती हैं। यहाँ बदलाव करने से, पहले से जुड़े लोगों के लिए यह नहीं बदलता।
organise-begun = शुरू हो चुका गेम अपनी पुरानी सेटिंग से ही चलेगा।
organise-save = बदलाव सेव करें
organise-saved = बदलाव सेव हो गए।
weekly-title = हर हफ़्ते का गेम
weekly-about = समय चुनें, और एक लिंक भेजें। फिर हर हफ़्ते गेम अपने आप शुरू होगा।
weekly-name = आपकी लीग का नाम
weekly-name-example = परिवार की लीग
weekly-pace = कैसे खेलना है?
weekly-evening = साथ में, एक शाम
weekly-evening-about = एक ही बैठक में तीन राउंड, हर बारी के लिए 5 मिनट तक।
weekly-week = हफ़्ते भर में
weekly-week-about = एक राउंड, हर बारी के लिए 8 घंटे तक। बस दिन में दो-चार बार देख लें। शिची नाराबे को छोड़कर, कोई और विकल्प न हो, तो आपकी चाल अपने आप चल दी जाती है।
weekly-note = एक सीज़न 12 हफ़्ते चलता है। वही लोग जुड़ सकते हैं, जिनके पास आपका लिंक है।
weekly-start = हर हफ़्ते का गेम शुरू करें
weekly-day = दिन
weekly-days = दिन
weekly-no-day = कम से कम एक दिन चुनें।
weekly-time = समय
weekly-often = कब-कब
weekly-every =
    { $count ->
        [1] हर हफ़्ते
       *[other] हर { $count } हफ़्ते में
    }
weekly-zone = टाइम ज़ोन
weekly-zone-hint = सबको समय उनकी अपनी घड़ी के हिसाब से दिखता है।
weekly-region =
    { $region ->
        [Africa] अफ़्रीका
        [America] अमेरिका महाद्वीप
        [Antarctica] अंटार्कटिका
        [Arctic] आर्कटिक
        [Asia] एशिया
        [Atlantic] अटलांटिक
        [Australia] ऑस्ट्रेलिया
        [Europe] यूरोप
        [Indian] हिंद महासागर
        [Pacific] प्रशांत महासागर
       *[other] { $region }
    }
