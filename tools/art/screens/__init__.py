"""The pictures outside play: the logo, the title, the menus' tile, the shop and the story."""

from pathlib import Path

from palette import save

from . import (
    docks,
    ending,
    factory,
    logo,
    menu,
    shop,
    site,
    street,
    temple,
    title,
    train,
)


def bake(assets: Path) -> None:
    pictures = {
        "logo": logo.draw(),
        "title": title.draw(),
        "menu": menu.draw(),
        "shop": shop.draw(),
        "story_street": street.draw(),
        "story_site": site.draw(),
        "story_docks": docks.draw(),
        "story_factory": factory.draw(),
        "story_train": train.draw(),
        "story_temple": temple.draw(),
        "story_ending": ending.draw(assets / "fighters"),
    }
    for name, picture in pictures.items():
        save(picture.pixels, assets / "screens" / f"{name}.png")
