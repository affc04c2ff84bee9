import pytest


@pytest.mark.parametrize("portable", ["", "1"])
@pytest.mark.parametrize("options", [[], ["--strict"]])
def test_the_problems_own_sample(tessera, outside, options, portable):
    answers = tessera.text("mahjong", "dora", *options, outside / "dora_sample.in",
                           env={"TESSERA_PORTABLE": portable})
    assert answers.split() == (outside / "dora_sample.out").read_text().split()
