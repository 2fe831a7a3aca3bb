"""Puts a look together, as a picture and in words."""

from dreamgames.content.portraits import backdrops, clothes, delight, faces, hair, poses, props
from dreamgames.content.portraits.looks import Look
from dreamgames.content.portraits.pen import DARK, fill, mix, moved

WIDTH = 200
HEIGHT = 220

_BREADTHS = (1.08, 1.04, 1.11, 1.06)
_BROWN_EYES = ("#6b3a1e", "#8a5424", "#54301e")
_ANY_EYES = ("#3a86c8", "#6b3a1e", "#468a56", "#5f8fa8", "#8a6a28")
_NAMED_EXTRAS = {
    "specs": "round glasses",
    "glasses": "glasses",
    "freckles": "freckles",
    "beard": "a beard",
    "aid": "a hearing aid",
    **hair.HATS,
}


def _head(look: Look, number: int, scheme: backdrops.Scheme, turn: int, delighted: bool) -> str:
    skin, style = faces.SKINS[look.skin], hair.STYLES[look.hair]
    irises = _ANY_EYES if look.skin < 2 else _BROWN_EYES
    main = hair.HAIR_COLOURS[look.colour][0]
    at_rest = faces.EXPRESSIONS[look.expression]
    features = faces.features(
        delight.expression(at_rest) if delighted else at_rest,
        skin,
        eyes=(number + number // 6) % len(faces.EYES),
        iris=irises[number % len(irises)],
        nose=(number + number // 4) % len(faces.NOSES),
        brow=DARK if style.cloth or look.skin > 5 else mix(main, "#2e1810", 0.5),
        lashes="lashes" in look.extras,
    )
    # Features set a little to one side turn the head. Glasses and beards need it straight.
    turned = turn and not {"specs", "glasses", "beard", "stubble"} & set(look.extras)
    extras = [name for name in look.extras if name != "lashes" and name not in hair.HATS]
    return (
        fill(style.drape, main)
        + faces.head(look.jaw, skin, style.ears)
        + hair.shadow(style, skin)
        + moved((delight.BLUSH if delighted else "") + features, f"translate({turn})" if turned else "")
        + hair.in_front(style, look.colour, skin, scheme.accent)
        + "".join(faces.extra(name, look.jaw, skin, scheme.main) for name in extras)
        + "".join(hair.hat(name, scheme.main) for name in look.extras if name in hair.HATS)
    )


def _figure(look: Look, number: int, pose: poses.Pose, delighted: bool) -> str:
    skin = faces.SKINS[look.skin]
    scheme = backdrops.scheme_for(hair.HAIR_COLOURS[look.colour][0], number)
    on_neck = f"{pose.head}matrix({_BREADTHS[number % len(_BREADTHS)]} 0 0 1.08 0 3)"
    body = clothes.shoulders(look.outfit, scheme.main, scheme.accent, skin)
    sleeve = clothes.sleeve(look.outfit, scheme.main, scheme.accent)
    if pose.elbow_up:
        body = poses.behind_head(skin, sleeve) + clothes.without_left_arm(body)
    if pose.aloft:
        body = poses.raised(skin, sleeve) + body
    return (
        moved(hair.behind(hair.STYLES[look.hair], look.colour), on_neck)
        + body
        + moved(_head(look, number, scheme, pose.turn, delighted), on_neck)
        + (poses.in_front(pose.arm, skin, sleeve) if pose.arm else "")
        + moved(props.held(look.prop, skin, "" if pose.aloft else sleeve.forearm()), f"{pose.prop}scale(1.1)")
    )


def backdrop_choices(look: Look, number: int) -> tuple[str, ...]:
    return backdrops.choices(hair.HAIR_COLOURS[look.colour][0], number)


def paint(look: Look, number: int, backdrop: str, motif: str = "") -> str:
    """`number` picks what the look leaves open: pose, colours, pattern, eyes and nose.

    With a `motif`, the person is delighted, and it flutters round them.
    """
    pose = poses.pose_for(look, number)
    mirror = "scale(-1 1)" if number % 5 in (1, 3) and look.outfit != "jersey" else ""
    return (
        f'<svg width="{WIDTH}" height="{HEIGHT}" viewBox="-100 -88 {WIDTH} {HEIGHT}" fill="none" '
        'stroke-width="2" stroke-linecap="round" stroke-linejoin="round">'
        + backdrops.backdrop(backdrop, (number + number // 9) % len(backdrops.PATTERNS))
        + moved(_figure(look, number, pose, bool(motif)), mirror + pose.frame)
        + (delight.flutter(motif) if motif else "")
        + "</svg>"
    )


def describe(look: Look) -> str:
    colour = "dark brown" if look.colour == "dark" else look.colour
    parts = [
        hair.STYLES[look.hair].words.format(colour).replace("a auburn", "an auburn"),
        *(_NAMED_EXTRAS[name] for name in look.extras if name in _NAMED_EXTRAS),
        faces.EXPRESSIONS[look.expression].words,
    ]
    return f"{', '.join(parts)} and {clothes.OUTFITS[look.outfit]}, holding {props.PROPS[look.prop].words}"
