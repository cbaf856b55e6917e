"""What cards say, in whole sentences and from their reader's point of view."""

import re

import pytest

from dayjob.dilbert.pack.checks import own_book, read_pack
from dayjob.dilbert.pack.handbook import handbook
from tests.support.office import own_pack

NAMES = {"who": "Wally", "whom": "Tina", "project": "The Audit", "room": "Legal"}


def told(card, voice=None, language="en", book=None):
    said = handbook(book or own_book())
    parts = said.voices[language].get(voice, {}).get(card, [said.lines[language][card]])
    return "".join(NAMES[part] if number % 2 else part for number, part in enumerate(parts))


@pytest.mark.parametrize(
    ("card", "english", "chinese"),
    [
        ("long-lunch", "You gain 2 happiness.", "你獲得 2 點快樂值。"),
        ("reply-all", "Everyone else loses 1 happiness.", "其他所有人失去 1 點快樂值。"),
        ("the-agile-coach", "Everyone has 2 more Motivation.", "所有人增加 2 點移動力。"),
        ("engineering/2", "Nothing happens.", "什麼事都沒發生。"),
        (
            "ratbert",
            "Just before the game ends, you gain 3 happiness.",
            "遊戲結束前一刻，你獲得 3 點快樂值。",
        ),
        (
            "tina",
            "Whenever you are put on a project, you draw a memo.",
            "每當你被指派專案，就抽 1 張備忘卡。",
        ),
        (
            "break-room/6",
            "You get a donut, gain 1 happiness and go to Engineering.",
            "你得到「甜甜圈」，獲得 1 點快樂值，並且移到工程師辦公室。",
        ),
        (
            "the-closer",
            "Whenever anyone kills a project, they gain 2 happiness.",
            "每當任何人終結專案，就獲得 2 點快樂值。",
        ),
    ],
)
def test_some_lines(card, english, chinese):
    assert (told(card), told(card, language="zh-Hant")) == (english, chinese)


@pytest.mark.parametrize(
    ("card", "voice", "line"),
    [
        ("taking-the-credit", "mine", "Tina loses 2 happiness. You gain 2 happiness."),
        ("taking-the-credit", "at-me", "You lose 2 happiness. Wally gains 2 happiness."),
        ("taking-the-credit", "theirs", "Tina loses 2 happiness. Wally gains 2 happiness."),
        ("growth-opportunity", "at-me", "Wally passes “The Audit” on to you."),
        ("reply-all", "theirs", "Everyone but Wally loses 1 happiness."),
        ("quiet-quitting", "theirs", "Wally gains 2 Apathy and 2 happiness."),
        (
            "mandatory-training",
            "at-me",
            "For 2 rounds, you are barred from playing memos and running.",
        ),
        ("carry-a-clipboard", "theirs", "Wally goes to Legal."),
        ("copying-in-your-manager", "at-me", "You lose 3 happiness."),
    ],
)
def test_a_memo_in_play_names_who_is_meant(card, voice, line):
    assert told(card, voice) == line


@pytest.mark.parametrize(("language", "you"), [("en", r"\b[Yy]our?\b"), ("zh-Hant", "你")])
def test_what_only_others_do_never_says_you(language, you):
    book = own_book()
    for card in (*book.memos, *book.tokens, *book.characters):
        without_questions = re.sub("[:：] ?[“「].*?[”」]", "", told(card, "theirs", language))
        assert not re.search(you, without_questions), card


@pytest.mark.parametrize("language", ["en", "zh-Hant"])
def test_no_line_reads_like_code(language):
    for card, line in handbook(own_book()).lines[language].items():
        assert not re.search(r"→|[+−]\d|^[^,，]{1,12}[:：]", line), card
        assert re.fullmatch(r"|[^a-z].*[.。”」]", line), card


def test_a_packs_words_cannot_pose_as_a_name():
    pack = own_pack()
    next(token for token in pack["tokens"] if token["id"] == "donut")["name"] = "\0whom\0 {who}"
    assert told("donut-run", "theirs", book=read_pack(pack)) == "Wally gets whom {who}."
