"""`mahjong score` against 5,000 recorded wins."""
import json
import re
from collections import Counter

WINDS = "ESWN"
YAKU = {
    "立直": "riichi", "ダブル立直": "double_riichi", "一発": "ippatsu", "門前清自摸和": "menzen_tsumo",
    "海底摸月": "haitei", "河底撈魚": "houtei", "嶺上開花": "rinshan", "平和": "pinfu",
    "断幺九": "tanyao", "一盃口": "iipeikou", "自風": "seat_wind", "場風": "round_wind",
    "翻牌 白": "haku", "翻牌 發": "hatsu", "翻牌 中": "chun", "七対子": "chiitoitsu",
    "混全帯幺九": "chanta", "一気通貫": "ittsu", "三色同順": "sanshoku", "三色同刻": "sanshoku_doukou",
    "対々和": "toitoi", "三暗刻": "sanankou", "小三元": "shousangen", "混老頭": "honroutou",
    "純全帯幺九": "junchan", "混一色": "honitsu", "清一色": "chinitsu", "四暗刻": "suuankou",
    "国士無双": "kokushi", "ドラ": "dora", "赤ドラ": "red_fives", "裏ドラ": "ura_dora",
}


def tiles(text):
    """The file writes the suit first."""
    return [digit + suit for suit, digits in re.findall(r"([mpsz])([^mpsz]*)", text)
            for digit in digits if digit.isdigit()]


def words(case):
    concealed, *melds = case["shoupai"].split(",")
    hand, param = tiles(concealed), case["param"]
    win = tiles(case["rongpai"])[0] if case.get("rongpai") else hand.pop()
    for meld in melds:
        hand.append(("[%s]" if re.search("[-+=]", meld) else "(%s)") % "".join(tiles(meld)))
    how = param["hupai"]
    flags = {"tsumo": not case.get("rongpai"), "riichi": how.get("lizhi") == 1,
             "double-riichi": how.get("lizhi") == 2, "ippatsu": how.get("yifa"),
             "last-tile": how.get("haidi"), "rinshan": how.get("lingshang")}
    return [" ".join(hand), "--win", win, *(f"--{name}" for name in flags if flags[name]),
            "--seat", WINDS[param["menfeng"]], "--round", WINDS[param["zhuangfeng"]],
            "--indicators", "".join(tiles("".join(param["baopai"]))),
            "--ura", "".join(tiles("".join(param["fubaopai"] or []))),
            "--counters", param["jicun"]["changbang"], "--sticks", param["jicun"]["lizhibang"]]


def recorded_yaku(recorded):
    han = Counter()
    for yaku in recorded["hupai"]:
        name = YAKU.get(yaku["name"]) or YAKU[yaku["name"].split()[0]]
        han[name] += 13 if yaku["fanshu"] == "*" else yaku["fanshu"]
    return han


def payments(score):
    pay = score["payments"]
    if pay["discarder"]:
        return [-pay["discarder"], 0, 0, score["total"]]
    return [-(pay["dealer"] or pay["others"]), -pay["others"], -pay["others"], score["total"]]


def test_every_recorded_win(tessera, outside):
    lines = (outside / "wins.jsonl").read_text(encoding="utf-8").splitlines()
    assert len(lines) == 5000
    for line in lines:
        case = json.loads(line)
        recorded = case["out"]
        [score] = tessera.json("mahjong", "score", *words(case["in"]))
        han = {yaku["name"]: yaku["han"] for yaku in score["yaku"]}
        assert han == recorded_yaku(recorded), line
        assert score["yakuman"] == (recorded["damanguan"] or 0), line
        assert score["han"] == (recorded["fanshu"] or 13 * recorded["damanguan"]), line
        assert score["fu"] == (recorded["fu"] or 0), line
        assert score["fu"] == sum(part["fu"] for part in score["fu_parts"]), line
        assert score["points"] == recorded["defen"], line
        assert payments(score) == sorted(recorded["fenpei"]), line
