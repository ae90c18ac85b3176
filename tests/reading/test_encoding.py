import pytest

from demandhouse.encoding import encoding_of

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
