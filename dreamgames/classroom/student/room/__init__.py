"""The class's room, as students' browsers get it. Nothing here is a widget.

`class_room` is what runs in the room. It has `sign_in` for the door, and a `ClassTask` for what the class is
set: a lesson, a quiz, a test or practice. A task makes each student's page from their `Desk`.
"""
