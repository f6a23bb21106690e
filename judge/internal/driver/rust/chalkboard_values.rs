// Reads a solution's arguments and prints its result.

use crate::{ListNode, TreeNode};
use std::cell::RefCell;
use std::fmt::{Display, Write as _};
use std::io::{Read, Write};
use std::os::unix::io::FromRawFd;
use std::rc::Rc;

const MAX_NODES: usize = 1_000_000;

extern "C" {
    fn dup(fd: i32) -> i32;
    fn dup2(from: i32, to: i32) -> i32;
}

pub struct Io {
    input: String,
    at: usize,
    out: String,
    answer: std::fs::File,
}

impl Io {
    /// Reads stdin, and sends what the solution prints to stderr.
    pub fn start() -> Io {
        let mut input = String::new();
        std::io::stdin().read_to_string(&mut input).unwrap();
        input.push('\n');
        let answer = unsafe {
            let answer = std::fs::File::from_raw_fd(dup(1));
            dup2(2, 1);
            answer
        };
        Io { input, at: 0, out: String::new(), answer }
    }

    /// Exits without dropping anything: a long list drops by recursion.
    pub fn finish(&mut self) -> ! {
        self.out.push('\n');
        self.answer.write_all(self.out.as_bytes()).unwrap();
        std::process::exit(0)
    }

    pub fn put(&mut self, text: &str) {
        self.out.push_str(text);
    }

    fn print(&mut self, item: &dyn Display) {
        write!(self.out, "{}", item).unwrap();
    }

    /// Skips separators and returns the next byte.
    fn peek(&mut self) -> u8 {
        while matches!(self.input.as_bytes()[self.at], b',' | 0..=b' ') {
            self.at += 1;
        }
        self.input.as_bytes()[self.at]
    }

    pub fn open(&mut self) {
        self.peek();
        self.at += 1;
    }

    /// Reports whether the array goes on, and otherwise steps out of it.
    pub fn more(&mut self) -> bool {
        let done = self.peek() == b']';
        self.at += done as usize;
        !done
    }

    fn token(&mut self) -> &str {
        self.peek();
        let start = self.at;
        while !matches!(self.input.as_bytes()[self.at], b',' | b']' | 0..=b' ') {
            self.at += 1;
        }
        &self.input[start..self.at]
    }

    fn next_char(&mut self) -> char {
        let c = self.input[self.at..].chars().next().unwrap();
        self.at += c.len_utf8();
        c
    }

    fn hex(&mut self) -> u32 {
        self.at += 4;
        u32::from_str_radix(&self.input[self.at - 4..self.at], 16).unwrap()
    }

    fn unescape(&mut self) -> char {
        match self.next_char() {
            'b' => '\x08',
            'f' => '\x0c',
            'n' => '\n',
            'r' => '\r',
            't' => '\t',
            'u' => {
                let mut code = self.hex();
                if code & 0xFC00 == 0xD800 {
                    self.at += 2;
                    code = 0x10000 + ((code & 0x3FF) << 10) + (self.hex() & 0x3FF);
                }
                char::from_u32(code).unwrap()
            }
            other => other,
        }
    }
}

pub trait Value {
    fn read(io: &mut Io) -> Self;
    fn write(&self, io: &mut Io);
}

macro_rules! plain_values {
    ($($type:ty),*) => {$(
        impl Value for $type {
            fn read(io: &mut Io) -> Self {
                io.token().parse().ok().unwrap()
            }
            fn write(&self, io: &mut Io) {
                io.print(self);
            }
        }
    )*};
}
plain_values!(i32, i64, bool);

impl Value for f64 {
    fn read(io: &mut Io) -> Self {
        io.token().parse().ok().unwrap()
    }
    fn write(&self, io: &mut Io) {
        io.put(&format!("{:?}", self).replace("inf", "Infinity"));
    }
}

impl Value for String {
    fn read(io: &mut Io) -> Self {
        let mut text = String::new();
        io.open();
        loop {
            match io.next_char() {
                '"' => return text,
                '\\' => text.push(io.unescape()),
                c => text.push(c),
            }
        }
    }
    fn write(&self, io: &mut Io) {
        io.put("\"");
        for c in self.chars() {
            match c {
                '\0'..='\x1f' | '"' | '\\' => io.print(&format_args!("\\u{:04x}", c as u32)),
                _ => io.out.push(c),
            }
        }
        io.put("\"");
    }
}

impl Value for char {
    fn read(io: &mut Io) -> Self {
        String::read(io).chars().next().unwrap()
    }
    fn write(&self, io: &mut Io) {
        self.to_string().write(io);
    }
}

impl<T: Value> Value for Vec<T> {
    fn read(io: &mut Io) -> Self {
        let mut items = Vec::new();
        io.open();
        while io.more() {
            items.push(T::read(io));
        }
        items
    }
    fn write(&self, io: &mut Io) {
        io.put("[");
        for (i, item) in self.iter().enumerate() {
            io.put(if i > 0 { "," } else { "" });
            item.write(io);
        }
        io.put("]");
    }
}

// These two are macros because the solution may bring nodes of its own, of any
// shape, when the signature has none.

macro_rules! list_value {
    () => {
        impl Value for Option<Box<ListNode>> {
            fn read(io: &mut Io) -> Self {
                let values: Vec<i32> = Value::read(io);
                values.into_iter().rfold(None, |next, val| Some(Box::new(ListNode { val, next })))
            }
            fn write(&self, io: &mut Io) {
                let nodes = std::iter::successors(self.as_ref(), |node| node.next.as_ref());
                Value::write(&nodes.map(|node| node.val).collect::<Vec<i32>>(), io);
            }
        }
    };
}

macro_rules! tree_value {
    () => {
        impl Value for Option<Rc<RefCell<TreeNode>>> {
            fn read(io: &mut Io) -> Self {
                let mut nodes: Vec<Rc<RefCell<TreeNode>>> = Vec::new();
                let mut count = 0;
                io.open();
                while io.more() {
                    if let Ok(val) = io.token().parse() {
                        let node = Rc::new(RefCell::new(TreeNode { val, left: None, right: None }));
                        if count % 2 == 1 {
                            nodes[count / 2].borrow_mut().left = Some(node.clone());
                        } else if count > 0 {
                            nodes[count / 2 - 1].borrow_mut().right = Some(node.clone());
                        }
                        nodes.push(node);
                    }
                    count += 1;
                }
                nodes.into_iter().next()
            }
            fn write(&self, io: &mut Io) {
                let mut queue = std::collections::VecDeque::from([self.clone()]);
                let mut count = 0;
                io.put("[");
                let mut end = io.out.len();
                while let Some(slot) = queue.pop_front() {
                    if let Some(node) = slot {
                        let node = node.borrow();
                        io.print(&node.val);
                        end = io.out.len();
                        queue.extend([node.left.clone(), node.right.clone()]);
                        count += 1;
                    } else {
                        io.put("null");
                    }
                    io.put(",");
                    if count > MAX_NODES {
                        io.out = "!The result is a tree that has a cycle, or over a million nodes.".into();
                        io.finish();
                    }
                }
                io.out.truncate(end);
                io.put("]");
            }
        }
    };
}
