from django.urls import URLPattern, include, path

from judge.web import errors
from judge.web.accounts import views as accounts
from judge.web.courses import assignment_pages, class_pages, course_pages, grade_pages, people_pages
from judge.web.guards import View
from judge.web.practice import history, reading, submissions


def _tables(folder: str, view: View) -> list[URLPattern]:
    return [path(f"{folder}grades.{kind}", view, {"kind": kind}) for kind in ("csv", "xlsx")]


_class = [
    path("", class_pages.overview, name="class"),
    *_tables("", class_pages.grades),
    path("rejudge/", class_pages.rejudge_outdated),
    path("students/<int:number>/", class_pages.student, name="student"),
    path("problems/<str:name>/", class_pages.results, name="results"),
    *_tables("problems/<str:name>/", class_pages.problem_grades),
    path("problems/<str:name>/rejudge/", class_pages.rejudge),
    path("problems/<str:name>/move/", class_pages.move, name="move"),
    path("problems/<str:name>/practice/", class_pages.set_practice, name="set-practice"),
]
_course = [
    path("", course_pages.show, name="course"),
    path("rename/", course_pages.rename),
    path("new-link/", course_pages.new_link),
    path("new-assignment/", assignment_pages.new, name="new-assignment"),
    path("gradebook/", grade_pages.course_grades, name="course-grades"),
    *_tables("gradebook/", grade_pages.course_file),
    path("people/", people_pages.people, name="people"),
    path("people/roster/", people_pages.upload_roster),
    path("people/staff/", people_pages.add_staff),
    path("people/invitations.csv", people_pages.invitations),
    path("people/<int:number>/", people_pages.member, name="member"),
    path("people/<int:number>/account/", people_pages.change_account),
    path("people/<int:number>/unlock/", people_pages.unlock),
    path("people/<int:number>/remove/", people_pages.remove),
]
_assignment = [
    path("", assignment_pages.show, name="assignment"),
    path("edit/", assignment_pages.edit, name="edit-assignment"),
    path("edit/delete/", assignment_pages.delete),
    path("hand-in/", assignment_pages.hand_in),
    path("gradebook/", grade_pages.assignment_grades, name="assignment-grades"),
    *_tables("gradebook/", grade_pages.assignment_file),
    path("gradebook/canvas.csv", grade_pages.assignment_file, {"kind": "canvas"}),
    path("gradebook/moodle.csv", grade_pages.assignment_file, {"kind": "moodle"}),
    path("gradebook/rejudge/", grade_pages.rejudge),
    path("students/<int:number>/", grade_pages.student, name="student-grade"),
    path("problems/<str:name>/", grade_pages.results, name="assignment-results"),
    path("problems/<str:name>/rejudge/", grade_pages.rejudge),
]

urlpatterns = [
    path("", reading.catalogue, name="catalogue"),
    path("lessons/<str:slug>/", reading.lesson, name="lesson"),
    path("problems/<str:name>/", reading.problem, name="problem"),
    path("problems/<str:name>/progress/", reading.progress, name="progress"),
    path("problems/<str:name>/submit/", submissions.submit, name="submit"),
    path("submissions/", history.own_history, name="history"),
    path("submissions/<int:number>/", submissions.detail, name="submission"),
    path("submissions/<int:number>/verdict/", submissions.verdict, name="verdict"),
    path("log-in/", accounts.LogIn.as_view(), name="log-in"),
    path("log-out/", accounts.log_out, name="log-out"),
    path("sign-up/", accounts.SignUp.as_view(), name="sign-up"),
    path("password/", accounts.ChangePassword.as_view(), name="password"),
    path("invitation/<uidb64>/<token>/", accounts.AcceptInvitation.as_view(), name="invitation"),
    path("join/<slug:token>/", course_pages.join, name="join"),
    path("class/", include(_class)),
    path("courses/", course_pages.courses, name="courses"),
    path("courses/<int:course>/", include(_course)),
    path("assignments/<int:assignment>/", include(_assignment)),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
