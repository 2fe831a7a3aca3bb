from dreamgames.classroom import lessons

CODES = {number: lessons.build(number).standards.common_core for number in lessons.TITLES}
