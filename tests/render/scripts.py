"""Short wordings in other scripts, and a room to say them in. They are model-written."""

import codenames_rules as cr

HEBREW = {
    "language.tag": "he",
    "clue_given": '{seat} נתן רמז: "{word}" {number}.',
    "status.clue": "{seat} צריך לתת רמז.",
    "status.guess": "{seat} מנחש עכשיו.",
    "seat.spymaster": "רב המרגלים של {team}",
    "seat.operative": "הסוכן של {team}",
    "team.red": "האדומים",
    "team.blue": "הכחולים",
    "identity.bystander": "עובר אורח",
    "identity.assassin": "מתנקש",
    "field.team": "תור",
    "field.clue": "רמז",
    "field.guesses_left": "ניחושים שנותרו",
    "field.agents_left": "סוכנים שנותרו",
    "field.to_act": "ממתינים",
    "field.candidates": "מועמדים",
    "drawing.view": "התצוגה של {seat}",
    "drawing.candidate": "מועמד",
    "drawing.legend": "מקרא",
    "drawing.board": "לוח",
    "drawing.starts": "{team} מתחילים!",
}
ARABIC = {
    "language.tag": "ar",
    "language.plurals": "0 | 1 | 2 | [3-9] *10 *0[3-9] | *1[1-9] *[2-9]? | *",
    "language.comma": "، ",
    "tokens_spent": "{count|لا قطع|قطعة واحدة|قطعتان|# قطع|# قطعةً|# قطعة}.",
    "status.guess": "الدور على {seat} في التخمين.",
    "seat.spymaster": "رئيس الفريق {team}",
    "seat.operative": "عميل الفريق {team}",
    "team.red": "الأحمر",
    "team.blue": "الأزرق",
    "identity.bystander": "عابر سبيل",
    "identity.assassin": "القاتل",
    "field.team": "الدور",
    "field.clue": "التلميح",
    "field.guesses_left": "التخمينات المتبقية",
    "field.agents_left": "العملاء المتبقون",
    "field.to_act": "في انتظار",
    "field.candidates": "المرشحات",
    "drawing.view": "شاشة {seat}",
    "drawing.candidate": "مرشحة",
    "term.clue": "«{word}» {number}",
}
JAPANESE = {
    "language.tag": "ja",
    "language.comma": "、",
    "language.space": "",
    "status.guess": (
        "{seat}が推理しています。ヒントをよく読んで、「味方のエージェント」だと思うカードを一枚ずつ"
        "選んでください。チームでしっかり話し合ってから、ゆっくり決めましょう。"
    ),
    "seat.spymaster": "{team}のスパイマスター",
    "seat.operative": "{team}の諜報員",
    "team.red": "赤",
    "team.blue": "青",
    "identity.bystander": "一般人",
    "identity.assassin": "暗殺者",
    "field.team": "手番",
    "field.clue": "ヒント",
    "field.guesses_left": "残りの推理",
    "field.agents_left": "残りのエージェント",
    "field.to_act": "待っている相手",
    "field.candidates": "候補",
    "drawing.view": "{seat}の画面",
    "drawing.candidate": "候補",
    "term.clue": "「{word}」{number}",
    "term.labelled": "{label}：{value}",
    "term.seated": "{seat}（{names}）",
}
KOREAN = {
    "language.tag": "ko",
    "status.guess": "{seat} 차례입니다. " + "힌트를 읽고 아군이라고 생각하는 카드를 고르세요. " * 2,
}
MIXED_WORDS = (
    "בית",
    "C++",
    "גלידה 24!",
    "آيس كريم",
    "コンピューターゲームセンター、ショップ",
    "아이스크림",
)
KEY = cr.Key(["red", "red", "blue", "blue", "bystander", "assassin"], "red")
SPYMASTER, OPERATIVE = cr.Seat("red", "spymaster"), cr.Seat("red", "operative")


def mixed_room(clue="ocean", names=("Ann Lee", "דן", "Bob 2")):
    variant = cr.Classic(agents=(2, 2), bystanders=1, grid=KEY.grid)
    rules = cr.HouseRules(enforcement="off")
    game = cr.new_game(variant, board=cr.Board(MIXED_WORDS, KEY), house_rules=rules)
    room = cr.Room(game).join("s", SPYMASTER, name="Sam").play(cr.Clue(clue, 2), by="s")
    for number, name in enumerate(names):
        room = room.join(str(number), OPERATIVE, name=name)
        room = room.toggle_candidate(number % 2, by=str(number))
    return room
