export default [
  {
    name: "saves only the operands that pause",
    edits: [["at < last ?", "at < last && pauses(operand) ?"]],
    caughtBy: "operands before a pause are evaluated before it",
    says: "is not used until after a later pause",
  },
  {
    name: "leaves alone the operands that do not pause",
    edits: [
      [
        "(at < last ? out.hold(operand) : out.value(operand))",
        "(pauses(operand) ? out.hold(operand) : operand)",
      ],
    ],
    caughtBy: "operands before a pause are evaluated before it",
    says: "even if it has no pause itself",
  },
  {
    name: "does not save variables",
    edits: [
      [
        "(at < last ?",
        "(t.isMemberExpression(operand) && !pauses(operand) ? operand : at < last ?",
      ],
    ],
    caughtBy: "operands before a pause are evaluated before it",
    says: "a plain variable",
  },
  {
    name: "stops at the first pause",
    edits: [["findLastIndex", "findIndex"]],
    caughtBy: "the reply to one pause survives the next",
    says: "A reply is left in `sent`",
  },
  {
    name: "returns the last operand with its pause",
    edits: [[": out.value(operand))", ": operand)"]],
    caughtBy: "operands before a pause are evaluated before it",
    says: "still has a pause in it",
  },
  {
    name: "saves the last pause too",
    edits: [["at < last", "at <= last"]],
    caughtBy: "operands from the last pause on are not saved",
    says: "has no pause after it",
  },
  {
    name: "assigns a spread to a temp",
    edits: [
      [
        "out.hold(operand) :",
        "((temp) => (out.run(js`${temp} = ${out.value(operand)}`), temp))(out.temp()) :",
      ],
    ],
    caughtBy: "a callee may pause, and an argument may be a spread",
    says: "is a spread",
  },
  {
    name: "emits both branches before the test",
    edits: [
      [
        "  out.jumpUnless(node.test, otherwise);",
        "  const [yes, no] = [out.save(node.consequent), out.save(node.alternate)];\n  out.jumpUnless(node.test, otherwise);",
      ],
      ["${node.consequent}`", "${yes}`"],
      ["${node.alternate}`", "${no}`"],
    ],
    caughtBy: "?: evaluates one branch, and gives its value",
    says: "ahead of the jump that may skip it",
  },
  {
    name: "saves each branch in a temp of its own",
    edits: [["out.run(js`${result} = ${node.alternate}`);", "out.save(node.alternate);"]],
    caughtBy: "?: evaluates one branch, and gives its value",
    says: "in the temp that you return",
  },
  {
    name: "builds the assignments without emitting them",
    edits: [
      [
        "out.run(js`${result} = ${node.consequent}`);",
        "js`${result} = ${out.value(node.consequent)}`;",
      ],
      [
        "out.run(js`${result} = ${node.alternate}`);",
        "js`${result} = ${out.value(node.alternate)}`;",
      ],
    ],
    caughtBy: "?: evaluates one branch, and gives its value",
    says: "nothing that you emit assigns it",
  },
  {
    name: "does not return the result",
    edits: [
      ["alternate}`);\n  out.mark(end);\n  return result;", "alternate}`);\n  out.mark(end);"],
    ],
    caughtBy: "?: evaluates one branch, and gives its value",
    says: "does not return an expression",
  },
  {
    name: "forgets that ?? goes on for undefined",
    edits: [[" && ${result} !== void 0", ""]],
    caughtBy: "?? goes on only for null and undefined",
    says: "With undefined on the left of ??",
  },
  {
    name: "treats ?? as ||",
    edits: [['operator === "||" ? result', 'operator !== "&&" ? result']],
    caughtBy: "?? goes on only for null and undefined",
    says: "You treat `??` as `||`",
  },
  {
    name: "takes a plain = for an operator",
    edits: [["const value = operator ?", "const value = node.operator ?"]],
    caughtBy: "an assignment finds its place first, and once",
    says: "no binary operator",
  },
  {
    name: "puts the operator in a template",
    edits: [
      ["t.binaryExpression(operator, place, node.right)", "js`${place} ${operator} ${node.right}`"],
    ],
    caughtBy: "+= reads the old value before the pause",
    says: "cannot stand for an operator",
  },
  {
    name: "does not settle the place",
    edits: [["settle(node.left, out)", "node.left"]],
    caughtBy: "an assignment finds its place first, and once",
    says: "Call `settle` before",
  },
  {
    name: "reads the place for the result",
    edits: [
      [
        "return js`${place} = ${out.value(value)}`;",
        "out.run(js`${place} = ${out.value(value)}`);\n  return place;",
      ],
    ],
    caughtBy: "an assignment finds its place first, and once",
    says: "read the place again",
  },
  {
    name: "returns the value without assigning it",
    edits: [["js`${place} = ${out.value(value)}`", "out.value(value)"]],
    caughtBy: "an assignment finds its place first, and once",
    says: "Nothing is assigned",
  },
  {
    name: "keeps the operator, as C++ does",
    edits: [
      [
        "js`${place} = ${out.value(value)}`",
        "t.assignmentExpression(node.operator, place, out.value(node.right))",
      ],
    ],
    caughtBy: "+= reads the old value before the pause",
    says: "read after the pause",
  },
  {
    name: "takes one character of the operator",
    edits: [["node.operator.slice(0, -1)", 'node.operator[0].replace("=", "")']],
    caughtBy: "+= reads the old value before the pause",
    says: "has become `*`",
  },
  {
    name: "does not put the arguments in order",
    edits: [
      [
        "inOrder([callee, ...(node.arguments as Expression[])], out)",
        "[out.save(callee), ...node.arguments.map((one) => (pauses(one) ? out.value(one) : one))]",
      ],
    ],
    caughtBy: "a call finds its function before it evaluates its arguments",
    says: "do not go through `inOrder`",
  },
  {
    name: "reads a function after its arguments",
    edits: [
      [
        "inOrder([callee, ...(node.arguments as Expression[])], out)",
        "[callee, ...inOrder(node.arguments, out)]",
      ],
    ],
    caughtBy: "a call finds its function before it evaluates its arguments",
    says: "The callee is read after",
  },
  {
    name: "reads a method after its arguments",
    edits: [
      [
        "inOrder([callee, ...(node.arguments as Expression[])], out)",
        "[isMethod ? callee : out.save(callee), ...inOrder(node.arguments, out)]",
      ],
    ],
    caughtBy: "a method is looked up before the arguments are evaluated",
    says: "The function needs saving too",
  },
  {
    name: "puts the list of arguments in the template",
    edits: [["${t.arrayExpression(operands)})", "[${operands}])"]],
    caughtBy: "a call finds its function before it evaluates its arguments",
    says: "puts a list where",
  },
  {
    name: "passes the arguments one by one",
    edits: [["${t.arrayExpression(operands)}", "${operands}"]],
    caughtBy: "a call finds its function before it evaluates its arguments",
    says: "as one array",
  },
  {
    name: "evaluates the object again for this",
    edits: [["(callee as MemberExpression).object", "node.callee.object"]],
    caughtBy: "a method keeps its this",
    says: "is evaluated twice",
  },
  {
    name: "loses a method's this",
    edits: [["${receiver}, ", "${UNDEFINED}, "]],
    caughtBy: "a method keeps its this",
    says: "without its object",
  },
  {
    name: "rebuilds a computed callee with a dot",
    edits: [
      ["settle(node.callee, out)", "js`${out.save(node.callee.object)}.${node.callee.property}`"],
    ],
    caughtBy: "a method keeps its this",
    says: "as if it were `o.key`",
  },
  {
    name: "calls the function's own apply",
    edits: [['${out.runtime("apply")}(${target}, ', "${target}.apply("]],
    caughtBy: "a call does not depend on the function's own apply or call",
    says: "a method of its own",
  },
];
