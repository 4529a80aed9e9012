"""What a person does to a tray of chits."""


def held(page):
    return page.locator(".tray .chit:not(.gap)")


def touch_chits(page, *faces):
    for face in faces:
        page.locator(f".keys [data-key='{face}']").click()
