from django.urls import path

from matiz_site.progress import views

urlpatterns = [
    path("progress/", views.progress, name="progress"),
    path("progress/export/", views.export, name="export"),
    path("progress/continue/", views.continue_here, name="continue"),
    path("progress/link.svg", views.link_picture, name="link-picture"),
    path("progress/new-link/", views.new_link, name="new-link"),
    path("progress/delete/", views.delete, name="delete"),
]
