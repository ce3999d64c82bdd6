;;;; What the driver needs from the operating system, in CLISP and in SBCL.
;;;;
;;;; The driver lives in its own package, since a submission may use any name.

(defpackage :gabarito
  (:use :common-lisp)
  (:export #:at #:build #:serve #:share #:note-support))

(in-package :gabarito)

(defmacro define-c-function (name c-name &rest parameters)
  "Binds a C function that takes integers and returns one."
  #+clisp `(ffi:def-call-out ,name
             (:name ,c-name) (:library :default) (:language :stdc)
             (:arguments ,@(mapcar (lambda (p) (list p 'ffi:long)) parameters))
             (:return-type ffi:int))
  #+sbcl `(sb-alien:define-alien-routine (,c-name ,name) sb-alien:int
            ,@(mapcar (lambda (p) (list p 'sb-alien:long)) parameters)))

(define-c-function c-fork "fork")
(define-c-function c-getppid "getppid")
(define-c-function c-exit "_exit" status)
(define-c-function c-kill "kill" process number)
(define-c-function c-signal "signal" number handler)
(define-c-function c-setpgid "setpgid" process group)
(define-c-function c-prctl "prctl" option argument)

#+clisp
(ffi:def-call-out c-waitpid
  (:name "waitpid") (:library :default) (:language :stdc)
  (:arguments (process ffi:int) (status (ffi:c-ptr ffi:int) :out) (options ffi:int))
  (:return-type ffi:int))

#+sbcl
(sb-alien:define-alien-routine ("waitpid" c-waitpid) sb-alien:int
  (process sb-alien:int) (status sb-alien:int :out) (options sb-alien:int))

#+clisp
(ffi:def-call-out c-unlink
  (:name "unlink") (:library :default) (:language :stdc)
  (:arguments (file ffi:c-string)) (:return-type ffi:int))

#+sbcl
(sb-alien:define-alien-routine ("unlink" c-unlink) sb-alien:int (file sb-alien:c-string))

#+clisp
(ffi:def-call-out c-setitimer
  (:name "setitimer") (:library :default) (:language :stdc)
  (:arguments (which ffi:int) (new (ffi:c-ptr (ffi:c-array ffi:long 4))) (old ffi:c-pointer))
  (:return-type ffi:int))

(defconstant +sigkill+ 9)
(defconstant +sigchld+ 17)
(defconstant +sigprof+ 27)
(defconstant +default-action+ 0)
(defconstant +set-parent-death-signal+ 1)

(defun limit-cpu (milliseconds)
  "Has the kernel end this process after so much more CPU time. 0 lifts the limit."
  (multiple-value-bind (seconds microseconds) (floor (* 1000 milliseconds) 1000000)
    #+clisp (c-setitimer 2 (vector 0 0 seconds microseconds) nil)
    #+sbcl (sb-unix:unix-setitimer :profile 0 0 seconds microseconds)))

(defun cpu-microseconds ()
  (values (floor (* (get-internal-run-time) 1000000) internal-time-units-per-second)))

(defun call-in-child (function)
  "Runs FUNCTION in a copy of this process, and returns the signal that ended it, or 0."
  (c-signal +sigchld+ +default-action+)
  (let ((child (c-fork)))
    (when (minusp child)
      (c-exit 1))
    (when (zerop child)
      (unwind-protect
           (progn (c-setpgid 0 0)
                  (c-prctl +set-parent-death-signal+ +sigkill+)
                  (funcall function))
        (c-exit 0)))
    (let ((status (nth-value 1 (c-waitpid child 0))))
      ;; Whatever the child started goes with it.
      (c-kill (- child) +sigkill+)
      (logand status 127))))

(defun end-parent ()
  (c-kill (c-getppid) +sigkill+)
  (c-exit 0))

(defun descriptor-stream (descriptor direction)
  #+clisp (ext:make-stream descriptor :direction direction :buffered t
                                      :external-format charset:utf-8)
  #+sbcl (sb-sys:make-fd-stream descriptor direction t :buffering :full
                                           :external-format :utf-8))

(defmacro unlocked (form)
  #+clisp `(ext:without-package-lock () ,form)
  #+sbcl `(sb-ext:without-package-locks ,form))

(defun specialp (symbol)
  #+clisp (ext:special-variable-p symbol)
  #+sbcl (eq (sb-int:info :variable :kind symbol) :special))

(defun setf-place-p (symbol)
  (or (fboundp `(setf ,symbol))
      #+clisp (get symbol 'system::setf-expander)
      #+sbcl (sb-int:info :setf :expander symbol)))

(defun files-here ()
  (let ((here (namestring (truename "./"))))
    (remove-if-not (lambda (file) (eql (search here file) 0))
                   (mapcar #'namestring (ignore-errors (directory #+clisp "**/*" #+sbcl "**/*.*"))))))

(defun tame-the-lisp ()
  "Turns the ways out of a program (quitting, the debugger) into a throw to GUARD."
  (flet ((escape (reason)
           (lambda (&rest arguments)
             (declare (ignore arguments))
             (throw 'escape reason))))
    (dolist (name '(#+clisp ext:exit #+clisp ext:quit #+clisp ext:bye
                    #+sbcl sb-ext:exit #+sbcl sb-ext:quit))
      (unlocked (setf (fdefinition name) (escape "called (quit) or (exit)"))))
    (setf #+clisp ext:*break-driver* #+sbcl sb-ext:*invoke-debugger-hook*
          (lambda (&rest arguments)
            ;; With a full heap, CLISP may enter the debugger without a condition.
            (throw 'escape (and (rest arguments) "entered the debugger, as (break) does")))))
  ;; Only the forking thread survives a fork, so there must be no other.
  #+sbcl (let ((stop (find-symbol "FINALIZER-THREAD-STOP" :sb-impl)))
           (when stop (funcall stop)))
  (c-signal +sigprof+ +default-action+))

(defun guard (function on-error)
  "Calls FUNCTION and survives anything short of a signal. Returns :VALUE and the value,
:ERROR and a message, or :MEMORY. ON-ERROR turns a condition into the message, where it
was signalled."
  (block guard
    (let ((kind :memory) (result nil))
      ;; CLISP meets a full stack or heap by unwinding, which no handler sees.
      (unwind-protect
           (multiple-value-setq (kind result)
             (block call
               (let ((message
                       (catch 'escape
                         (handler-bind
                             ((storage-condition
                                (lambda (condition)
                                  (declare (ignore condition))
                                  (return-from call :memory)))
                              (serious-condition
                                (lambda (condition)
                                  (throw 'escape (funcall on-error condition)))))
                           (return-from call (values :value (funcall function)))))))
                 (values (if message :error :memory) message))))
        (return-from guard (values kind result))))))

(defun class-slot-names (class)
  (when (typep class 'standard-class)
    (#+clisp clos:finalize-inheritance #+sbcl sb-mop:finalize-inheritance class))
  #+clisp (mapcar #'clos:slot-definition-name (clos:class-slots class))
  #+sbcl (mapcar #'sb-mop:slot-definition-name (sb-mop:class-slots class)))
