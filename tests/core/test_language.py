from meez.core.language import Name, Text, plural, tell


def test_persian_gets_its_own_words_and_digits():
    coins = plural("{count} coin", "{count} coins", 12)
    assert (coins.tell("en"), coins.tell("fa")) == ("12 coins", "۱۲ سکه")


def test_a_minus_sign_stays_before_its_digits_in_a_right_to_left_line():
    assert tell(-3, "fa") == "\u2066−۳\u2069"


def test_a_users_text_stays_whole_and_cannot_restyle_the_line():
    assert tell("Bo 2", "fa") == "\u2068Bo 2\u2069"
    assert tell("\x1b[2J\u202e", "en") == "\u2068\ufffd[2J\ufffd\u2069"
    assert str(Text("{first} {rest}", first="{rest}", rest="x")) == "{rest} x"


def test_lists_read_naturally():
    assert [tell(list(range(size)), "en") for size in (1, 2, 3)] == ["0", "0 and 1", "0, 1 and 2"]
    assert tell([1, 2, 3], "fa") == "۱،\u200f ۲ و ۳"


def test_only_english_has_a_plural_after_a_number():
    apple = Name("apple", "سیب", "apples")
    assert [str(apple.counted(count)) for count in (1, 2)] == ["1 apple", "2 apples"]
    assert apple.counted(2).tell("fa") == "۲ سیب"
