import pytest

from demandhouse.encoding import encoding_of
from support.exports import exports

WESTERN = ["Köln", "São Paulo", "Crème brûlée", "£12.50", "Men’s shirt", "Größe", "Été"]
CHINESE = ["食用菌", "衬衫", "合计", "上海旗舰店", "T恤", "2019年10月1日"]


@pytest.mark.parametrize(
    ("word", "encoding"),
    [(word, encoding) for word in WESTERN for encoding in ("cp1252", "utf-8", "utf-16")]
    + [(word, encoding) for word in CHINESE for encoding in ("gb18030", "utf-8", "utf-16")],
)
def test_one_word_among_numbers_is_enough(word, encoding):
    text = "date,name,units\n" + f"2019-10-01,{word},3\n" * 40
    content = text.encode(encoding)
    assert content.decode(encoding_of(content)) == text


FEW_WORDS = {
    "gb18030": ["食用菌", "春节", "白菜"],
    "big5": ["台北旗艦店", "連衣裙", "襯衫"],
    "cp1251": ["Москва", "Платье", "Рубашка"],
    "euc-kr": ["강남점", "원피스", "청바지"],
    "shift-jis": ["東京本店", "ワンピース", "シャツ"],
    "cp1253": ["Αθήνα", "Φόρεμα", "Ποσότητα"],
}


def sales_of(words):
    return "date,skc,units\n" + "".join(f"2019-10-01,{word},3\n" for word in words)


@pytest.mark.parametrize("encoding", FEW_WORDS)
def test_a_few_words_are_enough_in_other_scripts(encoding):
    text = sales_of(FEW_WORDS[encoding] * 40)
    content = text.encode(encoding)
    assert content.decode(encoding_of(content)) == text


def test_files_load_with_characters_that_only_windows_has_far_down(tmp_path):
    late = {"big5": ("cp950", "裏"), "euc-kr": ("cp949", "똠"), "shift-jis": ("cp932", "髙")}
    files, expected = {}, set(FEW_WORDS["cp1251"])
    for name, (encoding, word) in late.items():
        files[f"sales_{name}.csv"] = sales_of(FEW_WORDS[name] * 3000 + [word]).encode(encoding)
        expected |= {*FEW_WORDS[name], word}
    files["sales_cp1251.csv"] = sales_of(FEW_WORDS["cp1251"]).encode("cp1251")
    assert (
        set(exports(tmp_path, files).value("select list(distinct skc) from {stg_sales}"))
        == expected
    )


def test_a_byte_order_mark_leaves_it_utf8():
    assert encoding_of(sales_of(["Köln"]).encode("utf-8-sig")) == "utf-8"


@pytest.mark.parametrize(
    ("price", "word", "encoding"),
    [
        ("£{}", "Shirt", "cp1252"),
        ("£{}", "Piñata", "cp1252"),
        ("{} €", "Größe", "cp1252"),
        ("¥{}", "Shirt", "gb18030"),
        ("{}元", "衬衫", "gb18030"),
        ("£{}", "Shirt", "utf-8"),
    ],
)
def test_many_prices_count_as_one_sign(price, word, encoding):
    text = sales_of([word, *(price.format(cents / 100) for cents in range(100, 9000, 37))])
    content = text.encode(encoding)
    assert content.decode(encoding_of(content)) == text
