from django.urls import path

from poker.check import saved, views

urlpatterns = [
    path("check/", views.check, name="check"),
    path("check/drill/", views.drill, name="check-drill"),
    path("check/ranges/", saved.ranges, name="saved-ranges"),
    path("check/ranges/<int:pk>/delete/", saved.forget, name="forget-range"),
]
