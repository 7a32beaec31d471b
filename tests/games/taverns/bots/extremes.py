"""Accepted rules that are as bare, or as large, as the limits allow."""

EVERY_NUMBER = [1, 2, 3, 4, 5, 6]


def changed(**options):
    return {"game": "taverns", "extends": "classic", "options": {"max_rounds": 3, **options}}


def crowded(target, **options):
    """Sixty kinds of guest and of card, all cheap, with the largest offer."""
    guests = {
        f"g{n}": {"target": target(n), "price": n % 3, "coins": n % 7, "points": n % 4}
        | {"green": int(n % 5 == 0), "dice": EVERY_NUMBER, "count": 3}
        for n in range(60)
    }
    cards = {
        pile: {
            f"{pile}{n}": {
                "price": n,
                "count": 3,
                "limit": 3,
                "income": n + at,
                "end_points": n % 3,
            }
            for n in range(20)
        }
        for at, pile in enumerate(("staff", "equipment", "upgrades"))
    }
    start = [f"g{n}-1" for n in range(0, 60, 5)]
    largest = {"guest_offer": 6, "special_offer": 12, "card_offer": 12, "max_cards": 30}
    rich = {"starting_coins": 1000, "target_points": 1000, "max_staff": 20, "max_rounds": 2}
    return {
        "game": "taverns",
        "options": {"chairs": 12, **largest, **rich, **options},
        "start": {"seated": start[:8], "hand": start},
        "guests": guests,
        **cards,
    }


BARE = {
    "no dice": changed(white_dice=0, waiters=0, max_green_dice=0, max_cards=0),
    "no offer": changed(guest_offer=0, special_offer=0, card_offer=0, starting_coins=0),
    "one round": changed(max_rounds=1, target_points=1, served_guests="deck"),
    "no cards at all": {
        "game": "taverns",
        "start": {"seated": [], "hand": []},
        **{table: {} for table in ("guests", "staff", "equipment", "upgrades")},
    },
    "free and worthless": {
        "game": "taverns",
        "options": {"max_rounds": 3, "chairs": 1},
        "start": {"seated": ["ghost-1"], "hand": ["ghost-1", "ghost-1"]},
        "guests": {"ghost": {"target": 1, "price": 0, "dice": EVERY_NUMBER, "count": 5}},
        "staff": {"idler": {"price": 0, "count": 9, "limit": 9}},
    },
    "huge figures": {
        **changed(starting_coins=1000, target_points=1000),
        "guests": {"trader": {"price": 100, "coins": 100, "points": 100}},
        "equipment": {"guestbook": {"point_per_guests": 1}, "tapestry": {"price": 1000}},
    },
}
LARGE = {
    "most white dice": crowded(lambda n: 1 + n % 18, white_dice=12, waiters=4, max_green_dice=4),
    "most green dice": crowded(lambda n: 1 + n % 9, white_dice=8, waiters=10, max_green_dice=8),
    "high targets": crowded(lambda n: 18 - n % 8, white_dice=8, waiters=10, max_green_dice=5),
}
