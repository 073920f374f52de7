from django.urls import path

from judge.web import errors
from judge.web.accounts import views as accounts
from judge.web.courses import views as courses
from judge.web.practice import reading, submissions

urlpatterns = [
    path("", reading.catalogue, name="catalogue"),
    path("lessons/<str:slug>/", reading.lesson, name="lesson"),
    path("problems/<str:name>/", reading.problem, name="problem"),
    path("problems/<str:name>/progress/", reading.progress, name="progress"),
    path("problems/<str:name>/submit/", submissions.submit, name="submit"),
    path("submissions/", submissions.history, name="history"),
    path("submissions/<int:number>/", submissions.detail, name="submission"),
    path("submissions/<int:number>/verdict/", submissions.verdict, name="verdict"),
    path("log-in/", accounts.LogIn.as_view(), name="log-in"),
    path("log-out/", accounts.log_out, name="log-out"),
    path("sign-up/", accounts.SignUp.as_view(), name="sign-up"),
    path("password/", accounts.ChangePassword.as_view(), name="password"),
    path("class/", courses.overview, name="class"),
    path("class/grades.csv", courses.grades, name="grades"),
    path("class/students/<int:number>/", courses.student, name="student"),
    path("class/problems/<str:name>/", courses.results, name="results"),
    path("class/problems/<str:name>/grades.csv", courses.problem_grades, name="problem-grades"),
    path("class/problems/<str:name>/rejudge/", courses.rejudge, name="rejudge"),
    path("class/problems/<str:name>/move/", courses.move, name="move"),
    path("class/rejudge/", courses.rejudge_outdated, name="rejudge-outdated"),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
