from tests.exchange.facts import assert_states, read

ROW = "-MZb_5-ywavaYTjbjeXN"


def character(**attributes: object) -> dict[str, object]:
    attribs = [{"name": name, "current": value, "max": ""} for name, value in attributes.items()]
    return {"name": "Ada", "attribs": [*attribs, {"name": "hitpoints", "current": "9", "max": 11}]}


def test_numbers_skills_and_lists() -> None:
    lists = {
        f"repeating_sciences_{ROW}_name": "Física",
        f"repeating_sciences_{ROW}_value": "76",
        f"repeating_weapons_{ROW}_weapon_name": "Bengala",
        f"repeating_weapons_{ROW}_weapon_skill_value": "35",
        f"repeating_weapons_{ROW}_weapon_damage": "1d6 + 1d4",
    }
    found = character(
        strength=60, damage_bonus="1d4", rifle_shotgun="30", throw="", dodge_roll="{{roll}}",
        additional_skill_1_name="Chess", additional_skill_1="71", traits_value="Calm", **lists,
    )  # fmt: skip
    skills = {"Firearms (Rifle/Shotgun)": 30, "Chess": 71, "Science (Física)": 76, "Fighting (Brawl)": 35}
    expected = {"name": "Ada", "STR": 60, "hp": 9, "max_hp": 11, "db": "+1D4", "notes": "Traits: Calm"}
    reading = read(found)
    assert_states(reading, [{**expected, "skills": skills, "weapons": {"Bengala": "1D6+DB"}}])
    assert reading.unread == ()


def test_unknown_fields_are_listed() -> None:
    reading = read({"schema_version": 3, "character": character(shoe="9")})
    assert reading.unread == ("Ada: these fields were not read: shoe.",)
