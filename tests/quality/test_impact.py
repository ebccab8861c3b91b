from interviewer.quality.impact import impact_ratios


def test_rate_is_the_share_strictly_above_the_median_of_everyone():
    result = impact_ratios(
        [
            (90, "M", "White"),
            (80, "male ", "Asian"),
            (70, "Female", "asian"),
            (50, "여", "White"),
            (40, "F", ""),
            (30, "f", "White"),
            (10, "Prefer not to say", "White"),
            (None, "F", "White"),
        ]
    )
    assert (result.n, result.unscored, result.median) == (7, 1, 50)
    assert [(c.name, c.count, c.scoring_rate, c.impact_ratio) for c in result.sex.categories] == [
        ("Female", 4, 0.25, 0.25),
        ("Male", 2, 1, 1),
    ]
    assert (result.sex.unknown, result.race.unknown, result.intersectional.unknown) == (1, 1, 2)
    assert "not an independent audit" in result.summary()


def test_category_under_two_percent_keeps_its_rate_and_sets_no_bar():
    records = [(score, "F", "White") for score in range(59)] + [(99, "F", "Asian")]
    asian, white = impact_ratios(records).race.categories
    assert (asian.excluded, asian.scoring_rate, asian.impact_ratio, white.impact_ratio) == (True, 1, None, 1)
    assert impact_ratios(records, exclude_small=False).race.categories[1].impact_ratio == 29 / 59


def test_no_ratio_when_nobody_is_above_the_median():
    assert impact_ratios([(1, "F", ""), (1, "M", "")]).sex.categories[0].impact_ratio is None
