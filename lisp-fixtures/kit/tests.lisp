;;;; Tests a file of yours. See README.md.
;;;;
;;;;   clisp tests.lisp FILE [FUNCTION]
;;;;   sbcl --script tests.lisp FILE [FUNCTION]

(let ((home (make-pathname :name nil :type nil :version nil :defaults *load-truename*)))
  (handler-bind ((style-warning #'muffle-warning))
    (dolist (name '("system" "names" "text" "console" "assignment" "values" "source" "relays"
                    "submission" "cases" "blame" "pictures" "failure" "report" "main"))
      (load (merge-pathnames (make-pathname :directory '(:relative "kit" "runner")
                                            :name name :type "lisp")
                             home)
            :verbose nil)))
  (funcall (find-symbol "MAIN" "GABARITO") home))
