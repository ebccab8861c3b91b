def show_page(visit):
    pass
